"""What a deal starts from, and the little that the site may read of it as it goes."""

from typing import Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from games.engine.cards import PACK, Card
from games.engine.options import Length
from games.engine.shuffle import Shuffle

R = TypeVar("R")

# Before and after the player on turn has a card, and while they must answer their partner.
Phase: TypeAlias = Literal["draw", "discard", "answer"]

_FROM_FACE_DOWN = frozenset({"draw", "replace", "turnup", "turnover", "foot"})


class Event(NamedTuple):
    """Something that everyone at the table saw. Each move logs its own, and then any it caused.

    What the dealing itself caused comes first, in turn 0. The browser's shuffle check deals for
    itself from the log, and knows these kinds:

        turnup    the cards named go from the stock on to the pile
        draw      `size` cards go from the stock to the hand, and none is named
        replace   one more is drawn for each card named, and then those named leave the hand
        take      the pile's top `size` cards go to the hand, and the top one, or all, are named
        discard   the card named goes from the hand on to the pile
        knock     the same, if a card is named
        swap      the card named leaves the hand, and a joker enters it
        foot      the seat's foot, of `size` cards, goes to its empty hand, and none is named
        bury      the card named goes from the top of the pile out of play
        turnover  the pile becomes the stock, and the card named is turned up

    The cards of any other kind leave that seat's hand.
    """

    seat: int
    kind: str
    cards: tuple[Card, ...]
    turn_number: int
    size: int = 1  # How many cards a draw or a take moves. A draw may move none.
    as_laid: tuple[Card, ...] = ()  # The cards with their jokers named, if any is.
    declined: Card | None = None  # The face-up card that a pass leaves where it is.

    @property
    def shows_hidden_card(self) -> bool:
        """Says whether anyone saw a card that lay face down or buried. Its move is then final."""
        if self.kind == "take":
            return self.size > len(self.cards)
        return self.kind in _FROM_FACE_DOWN


class Outcome(NamedTuple):
    points: tuple[int, ...]  # By seat. They may be negative.
    winner: int | None
    ending: str  # A short word of the game's own, such as "out" or "void". It is stored.


class MatchScore(NamedTuple):
    """Where a match stands between two deals."""

    length: Length
    totals: tuple[int, ...]
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def opening(cls, length: Length, players: int) -> "MatchScore":
        return cls(length, (0,) * players)

    @property
    def is_final(self) -> bool:
        return self.length.is_reached(self.totals, len(self.outcomes))

    def after(self, outcome: Outcome) -> "MatchScore":
        totals = tuple(map(sum, zip(self.totals, outcome.points, strict=True)))
        return MatchScore(self.length, totals, (*self.outcomes, outcome))


class Setup(NamedTuple, Generic[R]):
    """All that is settled before a deal's first move."""

    deck: tuple[Card, ...]  # Top card first.
    shuffle: Shuffle
    dealer: int
    rules: R
    standing: MatchScore

    @property
    def players(self) -> int:
        return len(self.standing.totals)

    @property
    def number(self) -> int:
        """The deal's number in its match, from 1."""
        return len(self.standing.outcomes) + 1

    def hands(self, size: int) -> tuple[tuple[Card, ...], ...]:
        """Returns each seat's cards, dealt one at a time from the dealer's left."""
        return self._dealt(0, size)

    def feet(self, size: int) -> tuple[tuple[Card, ...], ...]:
        """Returns each seat's foot, dealt in the same way after hands of the same size."""
        return self._dealt(size * self.players, size)

    def _dealt(self, start: int, size: int) -> tuple[tuple[Card, ...], ...]:
        players, first = self.players, self.dealer + 1
        cards = self.deck[start : start + size * players]
        return tuple(cards[(seat - first) % players :: players] for seat in range(players))


class Dealing(NamedTuple):
    """What the browser must know to deal for itself."""

    hand_size: int
    reshuffles: bool  # Whether a turnover shuffles the pile.
    pack: tuple[Card, ...] = PACK  # Every card, with its copies.
    upcards: int = 1  # Turned on to the pile after the hands are dealt, with no event.
    never_held: tuple[Card, ...] = ()  # Cards that are laid out as soon as they reach a hand.
    foot_size: int = 0  # Dealt to each seat after the hands, and unseen until a `foot` event.


class State(Protocol):
    """A game's own frozen picture of a deal. The site reads only this much of it."""

    @property
    def turn(self) -> int:
        """The seat that must move next."""

    @property
    def turn_number(self) -> int:
        """The turn's number, from 1. It restarts the clock, so it must rise when `turn` changes."""

    @property
    def phase(self) -> Phase: ...

    @property
    def log(self) -> tuple[Event, ...]: ...

    @property
    def outcome(self) -> Outcome | None: ...


def dealer_of(number: int, first_dealer: int, players: int) -> int:
    """Returns the dealer of a match's deal, which is counted from 1."""
    return (first_dealer + number - 1) % players
