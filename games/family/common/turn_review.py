"""Reviews the melds and discard of a turn, in a game where anyone may add to any meld."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Protocol, TypeVar

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Shortfall
from games.engine.cards import JOKER
from games.engine.moves import Move
from games.engine.review import GRADES
from games.family.common.turn_facts import Ending, TurnFacts
from games.family.common.turn_reasons import Why, poor_finish

M = TypeVar("M", bound=Move)

# A smaller loss, in points, comes only from the order of a sum.
ROUNDING = 1e-6


class TurnJudge(Protocol[M]):
    """A game's view of one turn, from just after the pick. `made` is its moves so far."""

    def finish(self, made: tuple[M, ...]) -> tuple[M, ...]:
        """Returns the moves with which the hard bot would end the turn."""

    def worth(self, line: tuple[M, ...]) -> float:
        """Returns the hard bot's value of a whole turn, in points."""

    def turn_facts(self, made: tuple[M, ...]) -> TurnFacts: ...

    def ending(self, made: tuple[M, ...], rest: tuple[M, ...]) -> Ending: ...

    def step(self, move: M) -> BetterMove: ...


def plain_error(stake: float) -> float:
    """Returns the least that it costs to let a way out, a joker or a made meld go. The hard bot
    seldom does, so its network has not learnt their price.
    """
    return GRADES["mistake"] * stake


def assess_finish(
    judge: TurnJudge[M], moves: Sequence[M], stake: float, *, early_meld: float = inf
) -> Assessment:
    """`early_meld` is the most that it costs to lay more than the hard bot would."""
    line, best = tuple(moves), judge.finish(())
    if line == best:
        return "best"
    facts, most, ideal = judge.turn_facts(()), judge.worth(best), judge.ending((), best)
    wild = (JOKER, *facts.swappable)

    def loss_of(turn: tuple[M, ...]) -> float:
        loss, end = most - judge.worth(turn), judge.ending((), turn)
        is_plain = end.kept and (
            not ideal.kept
            or (end.discard in wild and ideal.discard not in wild)
            or (loss > 0 and facts.broken_by(end) and not facts.broken_by(ideal))
        )
        return max(loss, plain_error(stake)) if is_plain else loss

    loss = loss_of(line)
    if loss < ROUNDING:
        return "best"

    def why(at: int, rest: tuple[M, ...]) -> Why:
        made = line[:at]
        played, better = judge.ending(made, line[at:]), judge.ending(made, rest)
        is_discard = better.discard in played.kept and loss_of((*line[:-1], rest[-1])) <= loss / 2
        return poor_finish(judge.turn_facts(made), played, better, blames_discard=is_discard)

    # Whole turns are compared, since the move that is marked depends on the order of the melds.
    laid_more = len(judge.ending((), line).laid) > len(ideal.laid)
    is_early = laid_more and why(0, best)[0] in ("early_meld", "poor_meld")
    at, rest = _last_chance(judge, line, loss_of, min(loss, stake * GRADES["inaccuracy"]) / 2)
    steps = tuple(map(judge.step, rest))
    return Shortfall(min(loss, early_meld) if is_early else loss, *why(at, rest), steps, at)


def _last_chance(
    judge: TurnJudge[M],
    line: tuple[M, ...],
    loss_of: Callable[[tuple[M, ...]], float],
    slack: float,
) -> tuple[int, tuple[M, ...]]:
    """Finds the last move in place of which the turn could still have ended well, and how."""
    for at in reversed(range(len(line))):
        rest = judge.finish(line[:at])
        if loss_of(line[:at] + rest) <= slack:
            break
    while rest[0] == line[at]:
        at, rest = at + 1, rest[1:]
    return at, rest
