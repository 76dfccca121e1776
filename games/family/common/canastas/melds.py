"""A meld on the table, and what a side has laid."""

from typing import Generic, NamedTuple, TypeVar

from games.engine.cards import Card

CANASTA_SIZE = 7  # Hand and Foot calls a canasta a book.


class LaidMeld(NamedTuple):
    """Each game has a subclass, with its own words for a finished meld."""

    number: int  # From 1, in the order laid, across all sides.
    owner: int  # The seat that began it.
    cards: tuple[Card, ...]  # A set has its wilds first, and a sequence rises.
    rank: str  # Empty for a sequence.
    wilds: int


M_co = TypeVar("M_co", bound=LaidMeld, covariant=True)


class SideView(NamedTuple, Generic[M_co]):
    melds: tuple[M_co, ...] = ()
    red_threes: tuple[Card, ...] = ()  # Those laid out.
    stayed_in: int = 0  # Turns that ended without going out, after a yes.
