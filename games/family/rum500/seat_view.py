"""What one seat may know of a deal. Only the fields listed here are copied from the state."""

from typing import NamedTuple

from games.engine.cards import Card, Cards
from games.engine.state import Event, MatchScore
from games.family.rum500.judge import Turn
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import TableMeld, laid_points


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: Cards  # Sorted, so its order tells nothing.
    new: Cards  # What I drew or took in this turn, laid since or not.
    rules: HouseRules
    standing: MatchScore
    is_over: bool
    turn: int
    has_picked: bool  # This and the next describe the player on turn.
    taken: Card | None  # The top card, if it was taken without a group.
    hand_sizes: tuple[int, ...]
    melds: tuple[TableMeld, ...]
    pile: Cards  # Top card last.
    stock_size: int
    idle_turns: int
    log: tuple[Event, ...]

    @property
    def on_turn(self) -> bool:
        return self.seat == self.turn and not self.is_over

    @property
    def laid_points(self) -> tuple[int, ...]:
        return laid_points(self.melds, len(self.hand_sizes))

    @property
    def my_turn(self) -> Turn:
        """The turn so far. Only the seat on turn may ask for it."""
        return Turn(
            self.turn,
            self.hand,
            self.melds,
            self.pile,
            self.stock_size,
            self.rules,
            self.has_picked,
            self.taken,
        )
