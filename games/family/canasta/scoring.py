"""A side's score for a deal."""

from typing import NamedTuple

from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.variants import BONUSES, DealRules
from games.family.common.canastas.cards import RED_THREE, value_of
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import STAYING_IN


class Score(NamedTuple):
    """A side's score, item by item. Penalties are negative, so `sum()` gives the points."""

    canastas: int
    going_out: int
    red_threes: int
    melded: int
    held: int
    stayed_in: int


def score(side: SideView[Meld], terms: DealRules, held: int, ending: str = "") -> Score:
    """Returns a side's score. Only the side that went out is given an ending."""
    variant, threes = terms.variant, len(side.red_threes)
    red = variant.all_red_threes if threes == 2 * variant.packs else RED_THREE * threes
    if variant.red_threes_need_canastas:
        earned = canastas_in(side.melds) >= terms.canastas
    else:
        earned = bool(side.melds)
    return Score(
        canastas=sum(BONUSES.get(meld.finish, 0) for meld in side.melds),
        going_out={"out": variant.going_out, "concealed": variant.concealed}.get(ending, 0),
        red_threes=red if earned else -red,
        melded=sum(value_of(meld.cards) for meld in side.melds),
        held=-held,
        stayed_in=-STAYING_IN * side.stayed_in,
    )
