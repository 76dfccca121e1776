"""The warnings about discards that the games share."""

from collections.abc import Callable

from games.engine.board import meld_spot
from games.engine.cards import Card
from games.engine.cautions import caution_if_avoidable
from games.engine.offers import Aside, Caution, Offer
from games.engine.words import Words, say
from games.family.common.canastas.cards import VALUE, WILDS
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.canastas.seat_view import View


def discard_caution(
    view: View, card: Card, aside: Aside, doubt_of_natural: Callable[[Card], Caution | None]
) -> Caution | None:
    """Returns any warning about a discard. `doubt_of_natural` is asked about threes too."""

    def doubt(card: Card) -> Caution | None:
        if card in WILDS:
            return Caution(say("%(card)s is wild: it can stand for any card in a set.", card=card))
        return doubt_of_natural(card)

    if len(view.hand) == 1:
        return None
    if view.turn.answer == "yes":
        words = say("Your partner said yes, so staying in costs %(points)s.", points=STAYING_IN)
        return Caution(words)
    if aside:
        return Caution(say("The groups that you set aside have not been melded."))
    if card not in WILDS:
        return caution_if_avoidable(doubt, card, view.hand)
    if all(other in WILDS and VALUE[other] >= VALUE[card] for other in view.hand):
        return None
    return doubt(card)


def goes_on_a_meld(move: Move, name: Words, *, is_legal: bool) -> Caution:
    """Warns of discarding the card that this move would add to a meld."""
    (card,), number = move.lays[0]
    assert number is not None
    better = Offer((str(move),), say("Meld it"), (meld_spot(number),))
    words = say("%(card)s goes on your meld of %(meld)s.", card=card, meld=name)
    return Caution(words, better if is_legal else None)
