"""What one seat sees on the table, in any game. Every part is hashable, to be cached by.

A place is somewhere to tap: a pile, a laid meld, the felt before me, or a button.
"""

from typing import NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.words import Words, say

Place: TypeAlias = str

STOCK: Place = "stock"
DISCARD: Place = "discard"
FELT: Place = "felt"


def meld_place(number: int) -> Place:
    return f"meld-{number}"


class Group(NamedTuple):
    """Cards that the hand shows together."""

    cards: tuple[Card, ...]
    label: Words | None = None
    ticked: bool = False


class Pile(NamedTuple):
    place: Place
    label: Words
    size: int
    top: Card | None  # None when it is empty or face down.
    face_down: bool = False


class LaidMeld(NamedTuple):
    number: int  # From 1, in the order laid.
    owner: int
    cards: tuple[Card, ...]

    @property
    def place(self) -> Place:
        return meld_place(self.number)


class Button(NamedTuple):
    """One of the game's own. Undo, Sort and Hint are the site's."""

    place: Place  # Such as "meld", "throw", "pass" or "knock".
    label: Words
    key: str  # Its shortcut, a capital letter.
    apart: bool = False  # Kept well away from the others, against a slip of the thumb.


class Gauge(NamedTuple):
    """A count that is measured against a limit, such as Gin's deadwood."""

    label: Words
    value: int
    limit: int
    aim: Words | None = None  # The limit, in words.


class Board(NamedTuple):
    hand: tuple[Group, ...]  # No groups for a spectator. Its order must tell nothing.
    new: tuple[Card, ...]  # What I drew or took in this turn.
    held: int  # The points that my hand would count.
    hand_sizes: tuple[int, ...]
    piles: tuple[Pile, ...]
    melds: tuple[LaidMeld, ...]
    has_meld_area: bool  # False for a game that lays nothing during play.
    notices: tuple[Words, ...]  # For everyone at a live table.
    prompt: Words | None  # What to do next. None unless it is my turn.
    plain_prompt: Words | None  # The same for a table without hints: it points nothing out.
    buttons: tuple[Button, ...]
    gauge: Gauge | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for group in self.hand for card in group.cards)


_STOCK, _DISCARDS = say("Stock"), say("Discards")


def stock_and_discards(stock_size: int, pile_size: int, top: Card | None) -> tuple[Pile, ...]:
    return Pile(STOCK, _STOCK, stock_size, None, True), Pile(DISCARD, _DISCARDS, pile_size, top)
