"""Grades decisions on one scale for every game, and works out each seat's accuracy."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple, TypeAlias

from games.engine.advice import BetterMove
from games.engine.assessment import Shortfall
from games.engine.deal import DealHistory
from games.engine.decisions import Decision, decisions
from games.engine.game import AnyGame
from games.engine.words import Words

Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

# The least loss of each grade, worst first, as a share of what a deal usually has at stake.
GRADES: dict[Grade, float] = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.05}
# The best choice scores 100, and each loss of this much halves the score.
_HALVING_LOSS = 0.05


class Mark(NamedTuple):
    """A move that was not sound, judged by what its player could see."""

    index: int  # type: ignore[assignment]  # Among the deal's moves; it hides tuple.index.
    seat: int
    grade: Grade
    loss: float  # On the one scale, so marks compare across deals and games.
    kind: str  # A key of the game's `Reviewer.kinds`, which has its name.
    reason: Words
    better: tuple[BetterMove, ...]  # The moves to play instead, from the position before.

    def to_json(self) -> dict[str, Any]:
        better = [step.to_json() for step in self.better]
        return self._asdict() | {"reason": self.reason.to_json(), "better": better}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Mark":
        better = tuple(map(BetterMove.from_json, written["better"]))
        return cls(**written)._replace(reason=Words.from_json(written["reason"]), better=better)


class Graded(NamedTuple):
    """A decision in which the seat had a choice."""

    score: float  # From 0 to 100.
    mark: Mark | None  # None if it was sound.


class Review(NamedTuple):
    """One deal's review."""

    marks: tuple[Mark, ...]  # In order of play.
    choices: tuple[int, ...]  # By seat: how many decisions were graded.
    scores: tuple[float, ...]  # By seat: the sum of their scores.

    def to_json(self) -> dict[str, Any]:
        marks = [mark.to_json() for mark in self.marks]
        return {"marks": marks, "choices": list(self.choices), "scores": list(self.scores)}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Review":
        marks = tuple(map(Mark.from_json, written["marks"]))
        return cls(marks, tuple(written["choices"]), tuple(written["scores"]))


def grade_decision(game: AnyGame, decision: Decision) -> Graded | None:
    """Returns None for a forced decision. A new attempt at a position is graded by this too."""
    reviewer, view = game.bots.reviewer, decision.before.view(decision.seat)
    found = reviewer.assess(view, decision.moves)
    if not isinstance(found, Shortfall):
        return None if found == "forced" else Graded(100, None)
    loss = round(found.loss / reviewer.stake(view), 4)
    score = 100 * 0.5 ** (loss / _HALVING_LOSS)
    grade = next((grade for grade, least in GRADES.items() if loss >= least), None)
    if grade is None:
        return Graded(score, None)
    index = decision.indexes[found.at]
    mark = Mark(index, decision.seat, grade, loss, found.kind, found.reason, found.better)
    return Graded(score, mark)


def review_deal(game: AnyGame, deal: DealHistory, not_theirs: Collection[int] = ()) -> Review:
    """Grades every decision. It is slow, so a server runs it in another process.

    `not_theirs` are the indexes of moves by a stand-in or a clock, whose decisions are left out.
    """
    marks = []
    choices, scores = [0] * deal.setup.players, [0.0] * deal.setup.players
    for decision in decisions(deal):
        if any(index in not_theirs for index in decision.indexes):
            continue
        if graded := grade_decision(game, decision):
            choices[decision.seat] += 1
            scores[decision.seat] += graded.score
            if graded.mark:
                marks.append(graded.mark)
    return Review(tuple(marks), tuple(choices), tuple(round(score, 2) for score in scores))


def accuracy(reviews: Collection[Review], seat: int) -> float | None:
    """Returns the mean score of a seat's decisions, or None if it had no choice to make."""
    choices = sum(review.choices[seat] for review in reviews)
    return round(sum(review.scores[seat] for review in reviews) / choices, 1) if choices else None
