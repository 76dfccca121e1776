"""A side's score for a deal."""

from typing import NamedTuple

from games.engine.cards import Cards
from games.family.common.canastas.cards import RED_THREE, value_of
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import STAYING_IN
from games.family.hand_and_foot.deal_rules import GOING_OUT, DealRules
from games.family.hand_and_foot.melds import Meld, books_in


class Score(NamedTuple):
    """A side's score, item by item. Penalties are negative, so `sum()` gives the points."""

    books: int
    going_out: int
    red_threes: int  # Those laid out. Any that are left count in `held` or `feet`.
    melded: int
    held: int
    feet: int  # Those not picked up.
    stayed_in: int


def score(
    side: SideView[Meld], terms: DealRules, held: Cards, feet: Cards, went_out: bool
) -> Score:
    return Score(
        books=books_in(side.melds).bonus,
        going_out=GOING_OUT * went_out,
        red_threes=RED_THREE * len(side.red_threes),
        melded=sum(value_of(meld.cards) for meld in side.melds),
        held=-terms.cost_of(*held),
        feet=-terms.cost_of(*feet),
        stayed_in=-STAYING_IN * side.stayed_in,
    )
