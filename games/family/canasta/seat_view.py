"""What one seat may know of a deal. Only the fields listed here are copied from the state."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.state import Event, MatchScore
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.variants import DealRules
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import Turn


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: tuple[Card, ...]  # Sorted, so its order tells nothing.
    new: tuple[Card, ...]  # What I drew or took in this turn, and still hold.
    terms: DealRules
    standing: MatchScore
    totals: tuple[int, ...]  # By seat, with this deal's points once it is over.
    turn: Turn
    on_turn: bool
    is_over: bool
    hand_sizes: tuple[int, ...]
    sides: tuple[SideView[Meld], ...]
    top: Card | None
    freezer: Card | None  # The card that froze the pile. It lies crosswise, for all to see.
    pile_size: int
    pile_threes: int  # The red threes that were turned up at the deal.
    stock_size: int
    log: tuple[Event, ...]

    # These properties describe the player whose turn it is.

    @property
    def side(self) -> int:
        return self.terms.sides[self.turn.player]

    @property
    def ours(self) -> tuple[Meld, ...]:
        return self.sides[self.terms.sides[self.turn.player]].melds

    @property
    def minimum(self) -> int:
        """What the next cards laid must count: nothing, once the side has melded."""
        return self.minimum_of(self.turn.player)

    @property
    def is_frozen(self) -> bool:
        return self.is_frozen_for(self.turn.player)

    @property
    def pile_gain(self) -> int:
        """The cards that taking the whole pile would add to the hand."""
        return self.pile_size - 1 - self.pile_threes

    def melds_of(self, seat: int) -> tuple[Meld, ...]:
        return self.sides[self.terms.sides[seat]].melds

    def minimum_of(self, seat: int) -> int:
        return 0 if self.melds_of(seat) else self.terms.variant.minimum(self.standing.totals[seat])

    def is_frozen_for(self, seat: int) -> bool:
        return bool(self.freezer) or self.terms.always_frozen or not self.melds_of(seat)

    def canastas_short(self, seat: int) -> int:
        return max(0, self.terms.canastas - canastas_in(self.melds_of(seat)))
