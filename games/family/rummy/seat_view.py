"""What one seat may know. It is built by adding to nothing, never by hiding from the whole."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.cards import Card, by_suit
from games.rules.deal import Deal, Event
from games.rules.melds import Meld, layoff_orders, melds_in
from games.rules.options import DEFAULT_TARGET, HouseRules, Length


class Standing(NamedTuple):
    """Where the match stood when the deal began."""

    length: Length
    totals: tuple[int, ...]
    deals_played: int


class SeatView(NamedTuple):
    seat: int | None  # None for a spectator.
    hand: tuple[Card, ...]  # Sorted, so its order tells nothing.
    picked: Card | None  # What I drew or took this turn.
    rules: HouseRules
    standing: Standing
    dealer: int
    turn: int
    has_drawn: bool  # Of the player on turn, as are the next two.
    took: bool
    can_undo: bool
    hand_sizes: tuple[int, ...]
    melds: tuple[Meld, ...]
    first_discard: Card
    top_discard: Card | None
    pile_size: int
    stock_size: int
    laid_earlier: frozenset[int]  # Seats that can no longer go rummy.
    idle_turns: int
    log: tuple[Event, ...]

    @property
    def may_lay_off(self) -> bool:
        return not self.rules.meld_first or any(meld.owner == self.seat for meld in self.melds)

    @property
    def most_to_lay(self) -> int:
        return len(self.hand) - self.rules.final_discard

    def possible_melds(self) -> list[tuple[Card, ...]]:
        melds = melds_in(self.hand, self.rules.ace)
        return [meld for meld in melds if len(meld) <= self.most_to_lay]

    def possible_layoffs(self) -> list[tuple[int, tuple[Card, ...]]]:
        """Each meld's number, with each group of my cards that it takes, in a workable order."""
        if not self.may_lay_off:
            return []
        return [
            (number, order)
            for number, meld in enumerate(self.melds, 1)
            for order in layoff_orders(self.hand, meld.cards, self.rules.ace)
            if len(order) <= self.most_to_lay
        ]

    def possible_discards(self) -> tuple[Card, ...]:
        if self.took and not self.rules.rediscard and len(self.hand) > 1:
            return tuple(card for card in self.hand if card != self.picked)
        return self.hand


def view_of(deal: Deal, seat: int | None, standing: Standing | None = None) -> SeatView:
    """Without a standing, the deal is taken as the first of a match to the usual target."""
    return SeatView(
        seat=seat,
        hand=() if seat is None else by_suit(deal.hands[seat]),
        picked=deal.picked if seat == deal.turn else None,
        rules=deal.rules,
        standing=standing or _opening(deal.hands),
        dealer=deal.dealer,
        turn=deal.turn,
        has_drawn=deal.picked is not None,
        took=deal.took,
        can_undo=deal.can_undo,
        hand_sizes=tuple(map(len, deal.hands)),
        melds=deal.melds,
        first_discard=deal.first_discard,
        top_discard=deal.pile[-1] if deal.pile else None,
        pile_size=len(deal.pile),
        stock_size=len(deal.stock),
        laid_earlier=deal.laid_earlier,
        idle_turns=deal.idle_turns,
        log=deal.log,
    )


def _opening(hands: Sequence[object]) -> Standing:
    return Standing(Length(target=DEFAULT_TARGET), (0,) * len(hands), 0)
