"""What one seat may know of a deal. Only the fields listed here are copied from the state."""

from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card
from games.engine.state import Event, MatchScore
from games.family.rummy.judge import Turn
from games.family.rummy.options import HouseRules


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: tuple[Card, ...]  # Sorted, so its order tells nothing.
    picked: Card | None  # What I drew or took this turn.
    rules: HouseRules
    standing: MatchScore
    is_over: bool
    turn: int
    has_drawn: bool  # This and the next two describe the player on turn.
    took: bool
    laid_now: bool
    hand_sizes: tuple[int, ...]
    melds: tuple[LaidMeld, ...]
    first_discard: Card
    top_discard: Card | None
    pile_size: int
    stock_size: int
    laid_earlier: frozenset[int]  # Seats that can no longer go rummy.
    idle_turns: int
    log: tuple[Event, ...]

    @property
    def on_turn(self) -> bool:
        return self.seat == self.turn and not self.is_over

    @property
    def has_laid(self) -> bool:
        """Whether the seat on turn has laid cards, so that only this turn can be a rummy."""
        return self.turn in self.laid_earlier or self.laid_now

    @property
    def opening(self) -> int:
        """The points that my first meld must still reach, whoever is on turn."""
        if self.seat is None or self.rules.opening == "none":
            return 0
        return self.my_turn._replace(seat=self.seat).opening

    @property
    def my_turn(self) -> Turn:
        """The turn so far. Only the seat on turn may ask for it."""
        return Turn(self.turn, self.hand, self.melds, self.rules, self.picked, self.took)
