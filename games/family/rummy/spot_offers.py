"""The offer that each spot makes."""

from collections.abc import Sequence

from games.engine.board import meld_spot
from games.engine.cards import Card
from games.engine.offers import Offer, one_of
from games.engine.words import say
from games.family.common.buttons import LAY_OFF_LABEL, MELD_SPOTS, WHICH_END, naming
from games.family.common.joker_melds import Meld
from games.family.rummy.moves import Move, meld_move

SWAP_LABEL = say("Swap")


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
