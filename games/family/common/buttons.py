"""The buttons of a game of sets and runs, and the words on them."""

from collections.abc import Sequence
from functools import cache

from games.engine.board import DISCARD, FELT, Button
from games.engine.cards import Card, stands_for
from games.engine.offers import Offer
from games.engine.words import Words, say
from games.family.common.joker_melds import jokers_in

MELD_BUTTON, THROW_BUTTON = "meld", "throw"
MELD_SPOTS, THROW_SPOTS = (MELD_BUTTON, FELT), (THROW_BUTTON, DISCARD)
MELD_LABEL, LAY_OFF_LABEL, DISCARD_LABEL = say("Meld"), say("Lay off"), say("Discard")
BUTTONS = (Button(MELD_BUTTON, MELD_LABEL, "M"), Button(THROW_BUTTON, DISCARD_LABEL, "X"))
WHICH_END = say("Which end of the run?")


@cache
def throw(card: Card) -> Offer:
    return Offer((f"discard {card}",), DISCARD_LABEL, THROW_SPOTS)


def naming(laid: Sequence[Card]) -> Words:
    """Returns the answer to `WHICH_END` that lays these cards."""
    names = tuple(map(stands_for, jokers_in(laid)))
    if len(names) == 1:
        return say("Joker as %(cards)s", cards=names)
    return say("Jokers as %(cards)s", cards=names)
