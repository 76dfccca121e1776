"""What one seat sees on the table, in any game. Every part is hashable, to be cached by.

A spot is somewhere to tap: a pile, a laid meld, the felt before me, or a button.
"""

from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.words import Words, say

Spot: TypeAlias = str

STOCK: Spot = "stock"
DISCARD: Spot = "discard"
FELT: Spot = "felt"
FOOT: Spot = "foot"  # My own foot, as a pile.


def meld_spot(number: int) -> Spot:
    return f"meld-{number}"


def pile_spot(depth: int) -> Spot:
    """Returns what a replay marks to show a take of so many cards from a spread pile."""
    return f"pile-{depth}"


class Group(NamedTuple):
    """Cards that the hand shows together."""

    cards: tuple[Card, ...]
    label: Words | None = None
    ticked: bool = False
    wild: bool = False
    tap: tuple[Card, ...] = ()  # The cards of a stack that a first tap selects.


class PileNote(NamedTuple):
    """A note on a pile, such as whether it can be taken, and why."""

    kind: Literal["open", "frozen", "blocked"]
    badge: Words  # A word or two.
    reason: Words  # A sentence.


class Pile(NamedTuple):
    spot: Spot
    label: Words
    size: int
    top: Card | None  # None when it is empty or face down.
    face_down: bool = False
    note: PileNote | None = None
    crosswise: Card | None = None  # It sticks out from under the top card.
    shortcut: "Button | None" = None  # Its entry in the list of keyboard shortcuts.
    spread: tuple[Card, ...] | None = None  # All its cards, top last, if everyone sees them.
    label_on_top: bool = False  # Its label and size lie on it, and take no room beside it.


class Tile(NamedTuple):
    """A meld in brief, for where there is no room to spread it."""

    ranks: str  # Such as "K". A sequence has its two ends, with a dash.
    suit: str  # A sequence's letter. Empty for a set.
    wilds: int
    finish: str  # Empty until it is finished, and then such as "natural", "mixed" or "samba".
    label: Words  # "4 of 7", or its finish.
    name: Words  # "kings", or "8♦ to A♦".


class LaidMeld(NamedTuple):
    number: int  # It counts from 1, and is unique at the table.
    owner: int  # The seat that began it.
    cards: tuple[Card, ...]
    tile: Tile | None = None
    borrowed: tuple[Card, ...] = ()  # The cards that just came from another meld.
    credits: tuple[int, ...] = ()  # For each card, the seat that it scores for.

    @property
    def spot(self) -> Spot:
        return meld_spot(self.number)


class Goal(NamedTuple):
    """How many finished melds of one kind a side has, and how many it needs to go out."""

    finish: str  # As on a tile.
    label: Words  # One short word.
    made: int
    needed: int


class Side(NamedTuple):
    """A partnership or lone player, with its melds and score. Every viewer sees the same."""

    number: int
    seats: tuple[int, ...]
    total: int  # With this deal's points, once it is over.
    melds: tuple[LaidMeld, ...]  # In the order to show them: finished ones first.
    bonus_label: Words
    bonus_cards: tuple[Card, ...]  # Laid out beside the melds.
    progress: Words  # "2 canastas".
    need: Words  # What it still needs to open or to go out, or that it may.
    goals: tuple[Goal, ...] = ()  # If going out needs several kinds of meld. Always in view.


class Button(NamedTuple):
    """A button that the game defines. Undo, Sort and Hint belong to the site.

    A seat's tray has the same buttons all through a match, so that none takes another's place.
    """

    spot: Spot  # Such as "meld", "throw", "pass" or "knock".
    label: Words
    key: str  # Its shortcut, a capital letter.
    apart: bool = False  # It is on the felt, away from the tray, and may come and go.
    minor: bool = False  # It is small, and stands among the site's buttons.
    hidden: bool = False  # Its place is kept empty.


class Gauge(NamedTuple):
    """A count that is measured against a limit, such as Gin's deadwood."""

    label: Words
    value: int
    limit: int
    aim: Words | None = None  # The limit, in words.
    at_least: bool = False  # The limit is to be reached, rather than kept under.
    selected: int = 0  # What the selection would add to the value.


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
    plain_prompt: Words | None  # The prompt for a table without hints.
    buttons: tuple[Button, ...]
    gauge: Gauge | None = None
    seat_gauges: tuple[Gauge, ...] = ()  # By seat, for everyone: pips above each one's melds.
    laid_points: tuple[int, ...] = ()  # By seat, if cards score for whoever laid them.
    foot_sizes: tuple[int, ...] = ()  # By seat, if feet are dealt. 0 once it is picked up.
    sides: tuple[Side, ...] = ()  # The sides in order, if melds belong to sides.
    # Unless it is "card", each group is a stack, whose cards are chosen by how many or by suit.
    picking: Literal["card", "count", "suit"] = "card"

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for group in self.hand for card in group.cards)

    @property
    def spread(self) -> tuple[Card, ...]:
        return tuple(card for pile in self.piles for card in pile.spread or ())


_STOCK, _DISCARDS = say("Stock"), say("Discards")
_DRAW = Button(STOCK, say("Draw from the stock"), "D")
_TAKE = Button(DISCARD, say("Take the discard"), "T")


def stock_and_discards(stock_size: int, pile_size: int, top: Card | None) -> tuple[Pile, ...]:
    return (
        Pile(STOCK, _STOCK, stock_size, None, True, shortcut=_DRAW),
        Pile(DISCARD, _DISCARDS, pile_size, top, shortcut=_TAKE),
    )
