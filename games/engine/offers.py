"""What a selection of cards can do. The page lights the places, and sends the moves as given."""

from typing import NamedTuple, TypeAlias

from games.engine.board import Gauge, Place
from games.engine.cards import Card
from games.engine.words import Words, say

Selection: TypeAlias = tuple[Card, ...]  # In any order.


class Offer(NamedTuple):
    moves: tuple[str, ...]  # In notation, in an order that works. Several only if all are undoable.
    label: Words  # As a button would say it.
    places: tuple[Place, ...]  # Tapping any of them makes the moves.
    caution: "Caution | None" = None


class Caution(NamedTuple):
    """Why an offer is probably a slip, to be confirmed first."""

    warning: Words
    better: Offer | None = None


class Offers(NamedTuple):
    offers: tuple[Offer, ...] = ()  # No two share a place.
    advice: Words | None = None  # The prompt's answer to this selection.
    gauge: Gauge | None = None  # In place of the board's, while these cards are selected.
    for_any_selection: bool = False  # The answer is the same whatever is selected.

    def at(self, place: Place) -> Offer | None:
        return next((offer for offer in self.offers if place in offer.places), None)


# The answers for a seat that is not on turn, and for a spectator.
NO_OFFERS = Offers(for_any_selection=True)
NOT_YOUR_TURN = say("It is not your turn yet.")
