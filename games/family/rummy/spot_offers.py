"""The game's own buttons, and the offer that each spot makes."""

from collections.abc import Sequence
from functools import cache

from games.engine.board import DISCARD, FELT, meld_spot
from games.engine.cards import Card, stands_for
from games.engine.offers import Offer, one_of
from games.engine.words import Words, say
from games.family.common.joker_melds import Meld, jokers_in
from games.family.rummy.moves import Move, meld_move

MELD_BUTTON, THROW_BUTTON = "meld", "throw"
MELD_SPOTS = (MELD_BUTTON, FELT)
MELD_LABEL, LAY_OFF_LABEL, DISCARD_LABEL = say("Meld"), say("Lay off"), say("Discard")
SWAP_LABEL = say("Swap")
WHICH_END = say("Which end of the run?")


@cache
def throw(card: Card) -> Offer:
    return Offer((str(Move("discard", (card,))),), DISCARD_LABEL, (THROW_BUTTON, DISCARD))


def meld(melds: Sequence[Meld]) -> Offer:
    """Returns the offer to lay these melds. Its label answers `WHICH_END` for the last of them."""
    return Offer((str(meld_move(melds)),), naming(melds[-1]), MELD_SPOTS)


def lay_off(number: int, orders: Sequence[tuple[Card, ...]]) -> Offer:
    answers = [
        Offer(
            tuple(str(Move("layoff", (card,), number)) for card in order),
            naming(order),
            (meld_spot(number),),
        )
        for order in orders
    ]
    return one_of(answers, WHICH_END, LAY_OFF_LABEL)


def swap(number: int, card: Card, instead: Offer | None) -> Offer:
    """Returns the offer to swap for a joker, with a question if the card could be laid off too."""
    move = Move("swap", (card,), number)
    answers = [Offer((str(move),), say("Swap for the joker"), (meld_spot(number),))]
    return one_of([*answers, instead] if instead else answers, say("Take the joker?"), SWAP_LABEL)


def naming(laid: Sequence[Card]) -> Words:
    names = tuple(map(stands_for, jokers_in(laid)))
    if len(names) == 1:
        return say("Joker as %(cards)s", cards=names)
    return say("Jokers as %(cards)s", cards=names)
