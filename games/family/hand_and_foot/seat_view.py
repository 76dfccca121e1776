"""What one seat may know of a deal. It has no card of a foot, not even of the seat's own."""

from typing import NamedTuple

from games.engine.cards import Card, Cards
from games.engine.state import Event, MatchScore
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import Turn
from games.family.hand_and_foot.books import Books
from games.family.hand_and_foot.deal_rules import DealRules
from games.family.hand_and_foot.melds import Meld, books_in


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: Cards  # Sorted, so its order tells nothing.
    new: Cards  # What I drew or took in this turn, and still hold.
    terms: DealRules
    standing: MatchScore
    totals: tuple[int, ...]  # By seat, with this deal's points once it is over.
    turn: Turn
    on_turn: bool
    is_over: bool
    hand_sizes: tuple[int, ...]
    foot_sizes: tuple[int, ...]  # 0 once it has been picked up.
    sides: tuple[SideView[Meld], ...]
    pile: Cards  # Top card last. Everyone saw each card go there, but a table shows only the top.
    stock_size: int
    log: tuple[Event, ...]

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def pile_size(self) -> int:
        return len(self.pile)

    @property
    def take_size(self) -> int:
        """The cards that a take would now remove from the pile, the top one included."""
        return min(len(self.pile), self.terms.take_size)

    @property
    def under_the_top(self) -> Cards:
        """The cards that a take would add to the hand."""
        taken = self.pile[len(self.pile) - self.take_size : -1]
        return tuple(card for card in taken if card not in self.terms.never_held)

    @property
    def pile_gain(self) -> int:
        return len(self.under_the_top)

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
    def in_foot(self) -> bool:
        return self.is_in_foot(self.turn.player)

    def is_in_foot(self, seat: int) -> bool:
        return not self.foot_sizes[seat]

    def melds_of(self, seat: int) -> tuple[Meld, ...]:
        return self.sides[self.terms.sides[seat]].melds

    def minimum_of(self, seat: int) -> int:
        return 0 if self.melds_of(seat) else self.terms.minimum(len(self.standing.outcomes) + 1)

    def books_short(self, seat: int) -> Books:
        """The books that the seat's side still needs to go out."""
        return self.terms.needed.less(books_in(self.melds_of(seat)))
