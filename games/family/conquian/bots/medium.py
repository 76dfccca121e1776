"""The medium bot plays for the likeliest eleven, but never passes a card that it can use."""

from functools import partial
from math import exp

from games.family.common.bits import each
from games.family.conquian.bots.goals import elevens, workable_melds
from games.family.conquian.cards import BIT, ELEVEN, CardSet
from games.family.conquian.judge import legal_moves, melded_after, uses, winning_use
from games.family.conquian.moves import Move
from games.family.conquian.seat_view import SeatView

# A card in the stock may come too late, or go to the other player: call it an even chance.
_REACHES_ME = 0.5


def choose(view: SeatView, seed: int) -> Move:
    moves = uses(view) or legal_moves(view)
    if not moves[1:]:
        return moves[0]
    return winning_use(view) or max(moves, key=partial(_chance, view, _goals(view)))


def _chance(view: SeatView, goals: dict[CardSet, float], move: Move) -> float:
    """Returns the chance of an eleven after a move, with the best discard after a use."""
    if move.kind == "use":
        melded = melded_after(view, move)
        discards = view.hand & ~melded
    else:
        melded, discards = view.layout.cards, BIT[move.cards[0]]
    return max(
        1 - exp(-sum(p for goal, p in goals.items() if goal & (melded | card) == melded))
        for card in each(discards)
    )


def _goals(view: SeatView) -> dict[CardSet, float]:
    """Returns each eleven, with the chance that all it lacks will come in an order that works."""
    unseen, melded, chances = view.unseen, view.layout.cards, [1.0]
    for count in range(min(ELEVEN, view.stock_size)):
        in_stock = (view.stock_size - count) / (unseen.bit_count() - count)
        chances.append(chances[-1] * in_stock * _REACHES_ME)
    found = elevens(workable_melds(view.hand | melded | view.offered, unseen), melded)
    return {
        goal: share * chances[lacking]
        for goal, share in found.items()
        if (lacking := (goal & unseen).bit_count()) < len(chances)
    }
