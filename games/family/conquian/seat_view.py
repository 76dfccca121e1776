"""What one seat may know of a deal. Only the fields listed here are copied from the state."""

from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.state import Event, MatchScore
from games.family.conquian.cards import BIT, WHOLE_PACK, CardSet
from games.family.conquian.melds import Layout, all_meld
from games.family.conquian.options import HouseRules

# How the latest card came to be on offer: its player turned it up, or the other let it go.
Source: TypeAlias = Literal["turned", "passed", "discarded"]


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: CardSet
    rules: HouseRules
    standing: MatchScore
    stake: int  # What the deal's winner scores.
    turn: int
    offer: Card | None  # None once it is used, until the discard.
    source: Source
    is_over: bool
    hand_sizes: tuple[int, ...]
    layouts: tuple[Layout, ...]
    stock_size: int
    dead: CardSet
    log: tuple[Event, ...]

    @property
    def on_turn(self) -> bool:
        return self.seat == self.turn and not self.is_over

    @property
    def layout(self) -> Layout:
        """The melds of the player on turn."""
        return self.layouts[self.turn]

    @property
    def other_layout(self) -> Layout:
        return self.layouts[1 - self.turn]

    @property
    def offered(self) -> CardSet:
        return BIT[self.offer] if self.offer else 0

    @property
    def is_forced(self) -> bool:
        return bool(
            self.rules.forcing and self.offer and all_meld(self.layout.cards | self.offered)
        )

    @property
    def unseen(self) -> CardSet:
        melded = self.layout.cards | self.other_layout.cards
        return WHOLE_PACK & ~(self.hand | melded | self.offered | self.dead)
