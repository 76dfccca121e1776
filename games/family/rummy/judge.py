"""Checks what a player may do with their cards in a turn, for `play` and for the offers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import JOKER, Card
from games.engine.moves import IllegalMove
from games.engine.words import say
from games.family.common.joker_melds import (
    Meld,
    arrange,
    extended,
    jokers_in,
    layoff_orders,
    melds_in,
    rest_of,
    swaps,
)
from games.family.rummy.options import HouseRules
from games.family.rummy.scoring import meld_value


class Turn(NamedTuple):
    """A turn so far. Each `after_…` method returns the turn after a move, or raises IllegalMove."""

    seat: int
    hand: tuple[Card, ...]
    melds: tuple[LaidMeld, ...]
    rules: HouseRules
    picked: Card | None  # The card that was drawn or taken in this turn.
    took: bool

    @property
    def has_melded(self) -> bool:
        return any(meld.owner == self.seat for meld in self.melds)

    @property
    def opening(self) -> int:
        """The points that my next meld must reach, which is none once I have opened."""
        points = self.rules.opening_points
        return 0 if not points or self.has_melded else points

    @property
    def may_lay_off(self) -> bool:
        """Whether the player may lay off, or swap for a joker."""
        return not (self.rules.meld_first or self.rules.opening_points) or self.has_melded

    @property
    def most_to_lay(self) -> int:
        return len(self.hand) - self.rules.final_discard

    @property
    def barred(self) -> Card | None:
        """The card of which no copy may be discarded."""
        is_barred = self.took and not self.rules.rediscard and set(self.hand) != {self.picked}
        return self.picked if is_barred else None

    def possible_melds(self) -> list[Meld]:
        """Returns every meld in the hand, whatever it counts toward an opening."""
        most = self.most_to_lay
        return [meld for meld in melds_in(self.hand, self.rules.ace) if len(meld) <= most]

    def possible_layoffs(
        self, among: Sequence[Card] | None = None
    ) -> list[tuple[int, tuple[Card, ...]]]:
        """Returns each meld's number, with each group of my cards that it takes, in a workable
        order.
        """
        if not self.may_lay_off:
            return []
        cards = self.hand if among is None else among
        return [
            (meld.number, order)
            for meld in self.melds
            for order in layoff_orders(cards, meld.cards, self.rules.ace)
            if len(order) <= self.most_to_lay
        ]

    def possible_swaps(self) -> list[tuple[int, Card]]:
        """Returns each meld's number, with each of my cards that can take a joker's place in it."""
        if self.rules.jokers == "none" or not self.may_lay_off:
            return []
        wanted = ((meld.number, card) for meld in self.melds for card in swaps(meld.cards))
        return [(number, card) for number, card in wanted if card in self.hand]

    def possible_discards(self) -> tuple[Card, ...]:
        barred = self.barred
        return tuple(card for card in self.hand if card != barred)

    def check_may_pick(self) -> None:
        if self.picked is not None:
            raise IllegalMove(say("You have already drawn this turn."))

    def check_has_picked(self) -> None:
        if self.picked is None:
            raise IllegalMove(say("Draw from the stock or take the discard first."))

    def after_meld(self, *groups: tuple[Card, ...]) -> "Turn":
        kept = self.without(card for group in groups for card in group)
        laid = [arrange(group, self.rules.ace) for group in groups]
        if self.opening and (points := sum(meld_value(m, self.rules) for m in laid)) < self.opening:
            raise IllegalMove(
                say(
                    "Your first melds must count %(opening)s together, and these count %(points)s.",
                    opening=self.opening,
                    points=points,
                )
            )
        numbered = enumerate(laid, len(self.melds) + 1)
        new = (LaidMeld(number, self.seat, cards) for number, cards in numbered)
        return self._after_laying(kept, (*self.melds, *new))

    def after_layoff(self, card: Card, number: int) -> "Turn":
        kept, meld = self.without((card,)), self._meld_to_add_to(number)
        return self._after_laying(kept, self._with(number, extended(meld, (card,), self.rules.ace)))

    def after_swap(self, card: Card, number: int) -> "Turn":
        kept, meld = self.without((card,)), self._meld_to_add_to(number)
        if not jokers_in(meld):
            raise IllegalMove(say("That meld has no joker to swap for."))
        wanted = swaps(meld)
        if card not in wanted:
            raise IllegalMove(
                say("Only these can take a joker’s place there: %(cards)s.", cards=tuple(wanted))
            )
        cards = list(meld)
        cards[cards.index(wanted[card])] = card
        return self._after_laying(
            (*kept, JOKER), self._with(number, arrange(cards, self.rules.ace))
        )

    def after_discard(self, card: Card) -> "Turn":
        kept = self.without((card,))
        if card == self.barred:
            raise IllegalMove(say("You just took that card. Discard a different one."))
        return self._replace(hand=kept)

    def without(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Returns the rest of my hand."""
        self.check_has_picked()
        return rest_of(self.hand, cards)

    def _meld_to_add_to(self, number: int) -> Meld:
        if not 1 <= number <= len(self.melds):
            raise IllegalMove(say("There is no such meld on the table."))
        if self.opening:
            raise IllegalMove(
                say(
                    "Open first, with melds of your own that count %(points)s.", points=self.opening
                )
            )
        if not self.may_lay_off:
            raise IllegalMove(say("At this table you need a meld of your own before you lay off."))
        return self.melds[number - 1].cards

    def _with(self, number: int, cards: Meld) -> tuple[LaidMeld, ...]:
        changed = self.melds[number - 1]._replace(cards=cards)
        return (*self.melds[: number - 1], changed, *self.melds[number:])

    def _after_laying(self, kept: tuple[Card, ...], melds: tuple[LaidMeld, ...]) -> "Turn":
        if self.rules.final_discard and not kept:
            raise IllegalMove(say("At this table you must keep a last card to discard."))
        return self._replace(hand=kept, melds=melds)
