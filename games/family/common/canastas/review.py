"""Values a seat's decision against the hard bot's, by where each of the two ends."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.board import DISCARD, STOCK
from games.engine.words import Words, say
from games.family.common.canastas import reasons
from games.family.common.canastas.moves import ASK, Move
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.canastas.turns import Judge, Line, V

_CHANCE_OF_YES = 0.5
# A meld is not blamed if it lost less than this share of the stake, and of the turn's loss.
_SLIGHT_OF_STAKE, _SLIGHT_OF_LOSS = 0.03, 0.3
_LABELS = {"meld": say("Meld"), "take": say("Take"), "discard": say("Discard")}


def reviewer(judge: Judge[V], own_kinds: Mapping[str, Words]) -> Reviewer[V, Move]:
    kinds = {**reasons.KINDS, **own_kinds}
    return Reviewer(assess=partial(_assess, judge), stake=judge.stake, kinds=kinds)


def _assess(judge: Judge[V], view: V, moves: Sequence[Move]) -> Assessment:
    if view.turn.phase == "draw" and not judge.has_a_pick(view):
        return "forced"
    played, best = tuple(moves), judge.line(view)
    if played == best:
        return "forced" if len(view.hand) == 1 and best[0].kind == "discard" else "best"
    if judge.meant(view, played) == (ASK,):
        return Shortfall(_CHANCE_OF_YES * STAYING_IN, *reasons.IDLE_ASK, _steps(best))
    value, ideal = judge.values(view), judge.meant(view, best)
    most = value(ideal)

    def loss_of(line: Line) -> float:
        line = judge.meant(view, line)
        if view.turn.phase != "discard":
            return most - value(line)
        least = judge.least_loss(view, judge.end(view, line), judge.end(view, ideal))
        return max(most - value(line), least)

    loss = loss_of(played)
    if loss <= 0:
        return "best"
    slight = min(_SLIGHT_OF_STAKE * judge.stake(view), _SLIGHT_OF_LOSS * loss)
    at, there, better = _last_chance(judge, view, played, best, lambda line: loss_of(line) < slight)
    why = reasons.why(judge, there, played[at:], better, loss)
    return Shortfall(loss, *why, _steps(better), at)


def _last_chance(
    judge: Judge[V], view: V, played: Line, best: Line, is_good: Callable[[Line], bool]
) -> tuple[int, V, Line]:
    """Finds the last move before which a good end was still in reach. Returns its index, the view
    before it, and the moves to that end.
    """
    views = list(accumulate(played[:-1], judge.after, initial=view))
    for at in range(len(played) - 1, 0, -1):
        rest = judge.line(views[at])
        if is_good(played[:at] + rest):
            return at, views[at], rest
    return 0, view, best


def _steps(line: Line) -> tuple[BetterMove, ...]:
    return tuple(
        BetterMove(
            str(move),
            move.cards,
            _LABELS[move.kind] if move.cards else None,
            {"draw": STOCK, "take": DISCARD, "meld": None, "discard": None}.get(
                move.kind, move.kind
            ),
        )
        for move in line
    )
