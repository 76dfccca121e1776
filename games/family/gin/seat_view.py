"""What one seat may know of a deal. Only the fields listed here are copied from the state."""

from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.state import Event, MatchScore
from games.family.gin.options import HouseRules

# In order: the first card is on offer, both passed it, a turn begins, and the turn must end.
Stage: TypeAlias = Literal["offer", "stock", "draw", "discard"]

VOID_STOCK = 2
MOST_DISCARDS = 100


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: tuple[Card, ...]  # Sorted, so its order tells nothing.
    picked: Card | None  # What I drew or took this turn.
    rules: HouseRules
    standing: MatchScore
    turn: int
    stage: Stage
    took: bool  # Whether the player on turn took from the pile.
    is_over: bool
    hand_sizes: tuple[int, ...]
    first_card: Card
    top_discard: Card | None
    pile_size: int
    stock_size: int
    discards: int
    log: tuple[Event, ...]

    @property
    def on_turn(self) -> bool:
        return self.seat == self.turn and not self.is_over

    @property
    def limit(self) -> int:
        return self.rules.limit(self.first_card)

    @property
    def throwable(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if not (self.took and card == self.picked))

    @property
    def turns_left(self) -> int:
        """Both players' turns until the deal is void, this one included, if each draws."""
        draws = self.stock_size - VOID_STOCK + (self.stage == "discard")
        return min(draws, MOST_DISCARDS - self.discards)
