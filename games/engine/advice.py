"""Hints during a deal, and the review after it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from games.engine.board import Spot
from games.engine.cards import Card
from games.engine.offers import Aside
from games.engine.words import Words

MOMENTS_PER_PLAYER = 3


class Hint(NamedTuple):
    move: str  # In notation.
    reason: Words  # The advice, and why.
    cards: tuple[Card, ...]  # The cards to select.
    spot: Spot  # The spot to point at, which offers the move once those cards are selected.
    aside: Aside = ()  # The groups to set aside first, replacing any that are.
    depth: int = 0  # The card of a spread pile to touch first.


class BetterMove(NamedTuple):
    """One move of a better line, and how a replay shows it before it is played."""

    move: str  # In notation.
    cards: tuple[Card, ...] = ()  # The cards of the hand that get the label.
    label: Words | None = None
    spot: Spot | None = None  # A pile or a meld to mark.

    def to_json(self) -> dict[str, Any]:
        label = self.label and self.label.to_json()
        return self._asdict() | {"cards": list(self.cards), "label": label}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "BetterMove":
        label = written["label"] and Words.from_json(written["label"])
        return cls(written["move"], tuple(written["cards"]), label, written["spot"])


class Moment(NamedTuple):
    """A move that its player can learn from, judged by what they could see."""

    index: int  # type: ignore[assignment]  # Among the deal's moves; it hides tuple.index.
    seat: int
    certain: bool  # True for a certain error, and False for the hard bot's opinion.
    cost: int | None  # The points that a certain error cost.
    title: Words
    reason: Words
    better: tuple[BetterMove, ...]  # The moves to play instead, from the position before.

    def to_json(self) -> dict[str, Any]:
        better = [
            {
                "move": step.move,
                "cards": list(step.cards),
                "label": step.label and step.label.to_json(),
                "place": step.spot,  # Stored reviews have this key.
            }
            for step in self.better
        ]
        words = {"title": self.title.to_json(), "reason": self.reason.to_json()}
        return self._asdict() | words | {"better": better}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Moment":
        better = tuple(
            BetterMove(
                step["move"],
                tuple(step["cards"]),
                step["label"] and Words.from_json(step["label"]),
                step["place"],
            )
            for step in written["better"]
        )
        title, reason = Words.from_json(written["title"]), Words.from_json(written["reason"])
        return cls(**written)._replace(title=title, reason=reason, better=better)


class Finding(NamedTuple):
    moment: Moment
    weight: float  # Ranks certain errors among themselves, and opinions likewise.


def worst_moments(findings: Iterable[Finding]) -> list[Moment]:
    """Keeps each player's few worst moments, errors before opinions, in order of play."""
    counts: Counter[int] = Counter()
    kept = []
    for moment, _ in sorted(findings, key=lambda found: (not found.moment.certain, -found.weight)):
        counts[moment.seat] += 1
        if counts[moment.seat] <= MOMENTS_PER_PLAYER:
            kept.append(moment)
    return sorted(kept, key=lambda moment: moment.index)
