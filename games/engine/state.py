"""What a deal starts from, and the little that the site may read of it as it goes."""

from typing import Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from games.engine.cards import Card
from games.engine.options import Length
from games.engine.shuffle import Shuffle

R = TypeVar("R")

# Before and after the player on turn has a card.
Phase: TypeAlias = Literal["draw", "discard"]


class Event(NamedTuple):
    """Something that everyone at the table saw. Each move logs its own, and then any it caused.

    The browser's shuffle check deals for itself from the log, and knows these kinds: `draw` (the
    stock's top card, not named), `take` (from the pile), `discard` and `knock` (on to it) and
    `turnover` (the pile becomes the stock, and the card named is turned up). The cards of any
    other kind leave that seat's hand.
    """

    seat: int
    kind: str
    cards: tuple[Card, ...]
    turn_number: int


class Outcome(NamedTuple):
    points: tuple[int, ...]  # By seat. They may be negative.
    winner: int | None
    ending: str  # A short word of the game's own, such as "out" or "void". It is stored.


class Standing(NamedTuple):
    """Where a match stands between two deals."""

    length: Length
    totals: tuple[int, ...]
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def opening(cls, length: Length, players: int) -> "Standing":
        return cls(length, (0,) * players)

    @property
    def is_final(self) -> bool:
        return self.length.is_reached(self.totals, len(self.outcomes))

    def after(self, outcome: Outcome) -> "Standing":
        totals = tuple(map(sum, zip(self.totals, outcome.points, strict=True)))
        return Standing(self.length, totals, (*self.outcomes, outcome))


class Setup(NamedTuple, Generic[R]):
    """All that is settled before a deal's first move."""

    deck: tuple[Card, ...]  # Top card first.
    shuffle: Shuffle
    dealer: int
    rules: R
    standing: Standing

    @property
    def players(self) -> int:
        return len(self.standing.totals)

    @property
    def number(self) -> int:
        """Of the deal in its match, from 1."""
        return len(self.standing.outcomes) + 1

    def hands(self, size: int) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, dealt one at a time from the dealer's left."""
        players = self.players
        return tuple(
            self.deck[(seat - self.dealer - 1) % players : size * players : players]
            for seat in range(players)
        )


class Dealing(NamedTuple):
    """What the browser must know to deal for itself."""

    hand_size: int
    reshuffles: bool  # Whether a turnover shuffles the pile.


class State(Protocol):
    """A game's own frozen picture of a deal. The site reads only this much of it."""

    @property
    def turn(self) -> int:
        """The seat that must move next."""

    @property
    def turn_number(self) -> int:
        """From 1. A new number restarts the clock, so it rises whenever `turn` changes."""

    @property
    def phase(self) -> Phase: ...

    @property
    def log(self) -> tuple[Event, ...]: ...

    @property
    def outcome(self) -> Outcome | None: ...


def dealer_of(number: int, first_dealer: int, players: int) -> int:
    """Who deals a match's deal, counted from 1."""
    return (first_dealer + number - 1) % players
