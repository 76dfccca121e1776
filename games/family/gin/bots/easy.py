"""The easy bot, which plays as the baseline of the EAAI Gin Rummy challenge does."""

from random import Random

from games.family.gin.card_sets import BIT, melding_with, set_of
from games.family.gin.choices import big_gin, deadwood_after, decline, knock_with, takeable
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    """Takes only a card that goes into a meld, leaves the least deadwood, and knocks at once."""
    if view.stage != "discard":
        top = takeable(view)
        return TAKE if top and BIT[top] & melding_with(set_of(view.hand)) else decline(view)
    if move := big_gin(view):
        return move
    after = deadwood_after(view)
    least = min(after.values())
    ties = [card for card, deadwood in after.items() if deadwood == least]
    card = Random(f"{seed}:{view.hand}:{view.discards}").choice(ties) if ties[1:] else ties[0]
    return knock_with(view, card) if least <= view.limit else discard(card)


def fallback(view: SeatView) -> Move:
    return choose(view, 0)
