"""What a player may do with their cards in a turn. The judge and the offers both ask here."""

from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card
from games.engine.melds import arrange, extensions, is_set, layoff_orders, melds_in
from games.engine.moves import IllegalMove
from games.engine.words import say
from games.family.rummy.options import HouseRules


class Turn(NamedTuple):
    """Each `after_…` gives the turn once that is done, or raises IllegalMove."""

    seat: int
    hand: tuple[Card, ...]
    melds: tuple[LaidMeld, ...]
    rules: HouseRules
    picked: Card | None  # What it began by drawing or taking.
    took: bool

    @property
    def may_lay_off(self) -> bool:
        return not self.rules.meld_first or any(meld.owner == self.seat for meld in self.melds)

    @property
    def most_to_lay(self) -> int:
        return len(self.hand) - self.rules.final_discard

    @property
    def barred(self) -> Card | None:
        """The card that may not be discarded."""
        is_barred = self.took and not self.rules.rediscard and len(self.hand) > 1
        return self.picked if is_barred else None

    def possible_melds(self) -> list[tuple[Card, ...]]:
        most = self.most_to_lay
        return [meld for meld in melds_in(self.hand, self.rules.ace) if len(meld) <= most]

    def possible_layoffs(self) -> list[tuple[int, tuple[Card, ...]]]:
        """Each meld's number, with each group of my cards that it takes, in a workable order."""
        if not self.may_lay_off:
            return []
        return [
            (meld.number, order)
            for meld in self.melds
            for order in layoff_orders(self.hand, meld.cards, self.rules.ace)
            if len(order) <= self.most_to_lay
        ]

    def possible_discards(self) -> tuple[Card, ...]:
        barred = self.barred
        return tuple(card for card in self.hand if card != barred)

    def check_may_pick(self) -> None:
        if self.picked is not None:
            raise IllegalMove(say("You have already drawn this turn."))

    def check_has_picked(self) -> None:
        if self.picked is None:
            raise IllegalMove(say("Draw from the stock or take the discard first."))

    def after_meld(self, cards: tuple[Card, ...]) -> "Turn":
        kept = self._without(cards)
        meld = LaidMeld(len(self.melds) + 1, self.seat, arrange(cards, self.rules.ace))
        return self._after_laying(kept, (*self.melds, meld))

    def after_layoff(self, card: Card, number: int) -> "Turn":
        kept = self._without((card,))
        if not 1 <= number <= len(self.melds):
            raise IllegalMove(say("There is no such meld on the table."))
        if not self.may_lay_off:
            raise IllegalMove(say("At this table you need a meld of your own before you lay off."))
        meld = self.melds[number - 1]
        if is_set(meld.cards) and card not in extensions(meld.cards, self.rules.ace):
            raise IllegalMove(say("A set takes only its own rank."))
        if not is_set(meld.cards) and card[1] != meld.cards[0][1]:
            raise IllegalMove(say("A run needs one suit."))
        grown = meld._replace(cards=arrange((*meld.cards, card), self.rules.ace))
        return self._after_laying(kept, (*self.melds[: number - 1], grown, *self.melds[number:]))

    def after_discard(self, card: Card) -> "Turn":
        kept = self._without((card,))
        if card == self.barred:
            raise IllegalMove(say("You just took that card. Discard a different one."))
        return self._replace(hand=kept)

    def _after_laying(self, kept: tuple[Card, ...], melds: tuple[LaidMeld, ...]) -> "Turn":
        if len(self.hand) - len(kept) > self.most_to_lay:
            raise IllegalMove(say("At this table you must keep a last card to discard."))
        return self._replace(hand=kept, melds=melds)

    def _without(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        self.check_has_picked()
        for card in cards:
            if card not in self.hand:
                raise IllegalMove(say("You do not hold %(card)s.", card=card))
        return tuple(card for card in self.hand if card not in cards)
