"""Checks what a player may do in a turn, for `play`, the offers and the bots."""

from typing import NamedTuple

from games.engine.cards import JOKER, Card, Cards, joker_as, unnamed
from games.engine.moves import IllegalMove
from games.engine.words import say, say_count
from games.family.common.groups import Lay
from games.family.common.joker_melds import arrange, extended, rest_of
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import Credit, TableMeld, laid_value

_NO_STOCK = say("The stock is empty. Take a card of the pile that you can lay at once, or pass.")


class Turn(NamedTuple):
    """A turn so far. Each `after_…` method returns the turn after a move, or raises IllegalMove."""

    seat: int
    hand: Cards
    melds: tuple[TableMeld, ...]
    pile: Cards  # Top card last.
    stock_size: int
    rules: HouseRules
    has_picked: bool = False
    taken: Card | None = None  # The top card, if it was taken without a group.

    @property
    def barred(self) -> Card | None:
        """The card of which no copy may be discarded."""
        return None if set(self.hand) == {self.taken} else self.taken

    @property
    def most_to_lay(self) -> int:
        return len(self.hand) - self.rules.final_discard

    @property
    def may_take_freely(self) -> bool:
        """Whether the top card can be taken without laying it."""
        return self.rules.top_card == "free" and self.stock_size > 0

    def ignoring_final_discard(self) -> "Turn":
        """Returns the turn as if the rules let the whole hand be laid."""
        return self._replace(rules=self.rules._replace(final_discard=False))

    def possible_discards(self) -> Cards:
        barred = self.barred
        return tuple(card for card in self.hand if card != barred)

    def check_may_pick(self) -> None:
        if self.has_picked:
            raise IllegalMove(say("You have already drawn this turn."))

    def check_has_picked(self) -> None:
        if self.has_picked:
            return
        if self.stock_size:
            raise IllegalMove(say("Draw from the stock or take from the pile first."))
        raise IllegalMove(_NO_STOCK)

    def check_may_draw(self) -> None:
        self.check_may_pick()
        if not self.stock_size:
            raise IllegalMove(_NO_STOCK)

    def check_may_pass(self) -> None:
        self.check_may_pick()
        if self.stock_size:
            raise IllegalMove(say("You can pass only when the stock is empty."))

    def after_draw(self, card: Card) -> "Turn":
        self.check_may_draw()
        hand = (*self.hand, card)
        return self._replace(hand=hand, stock_size=self.stock_size - 1, has_picked=True)

    def after_take(self) -> "Turn":
        """Takes the top card, without a group."""
        self.check_may_draw()
        if not self.may_take_freely:
            raise IllegalMove(say("At this table even the top card must be laid at once."))
        return self.holding(1)._replace(taken=self.pile[-1])

    def holding(self, depth: int) -> "Turn":
        """Returns the turn half way through a dig: the cards are in the hand, and none is laid."""
        self.check_may_pick()
        if not 1 <= depth <= len(self.pile):
            raise IllegalMove(
                say_count(
                    "The pile has only %(count)s card.",
                    "The pile has only %(count)s cards.",
                    count=len(self.pile),
                )
            )
        hand = self.hand + self.pile[-depth:]
        return self._replace(hand=hand, pile=self.pile[:-depth], has_picked=True)

    def after_dig(self, depth: int, lay: Lay) -> "Turn":
        turn = self.holding(depth)
        deepest = self.pile[-depth]
        if deepest not in map(unnamed, lay.cards):
            raise IllegalMove(
                say("The deepest card that you take, %(card)s, must be laid at once.", card=deepest)
            )
        for card in map(unnamed, lay.cards):
            if card not in turn.hand:
                raise IllegalMove(
                    say("%(card)s is neither in your hand nor among the cards taken.", card=card)
                )
        return turn.after_meld(lay)

    def after_meld(self, *lays: Lay) -> "Turn":
        self.check_has_picked()
        kept = rest_of(self.hand, (card for lay in lays for card in lay.cards))
        melds = self.melds
        for lay in lays:
            melds = self._with(melds, lay)
        if self.rules.final_discard and not kept:
            raise IllegalMove(say("At this table you must keep a last card to discard."))
        return self._replace(hand=kept, melds=melds)

    def after_discard(self, card: Card) -> "Turn":
        self.check_has_picked()
        kept = rest_of(self.hand, (card,))
        if card == self.barred:
            raise IllegalMove(say("You just took that card. Discard a different one."))
        return self._replace(hand=kept, pile=(*self.pile, card))

    def _with(self, melds: tuple[TableMeld, ...], lay: Lay) -> tuple[TableMeld, ...]:
        if lay.on is None:
            meld = TableMeld(len(melds) + 1, self.seat, (), ())
            return (*melds, self._credited(meld, arrange(lay.cards, self.rules.ace)))
        if not 1 <= lay.on <= len(melds):
            raise IllegalMove(say("There is no such meld on the table."))
        meld = melds[lay.on - 1]
        for card in lay.cards:
            if card != JOKER and joker_as(card) in meld.cards:
                raise IllegalMove(
                    say("A joker stands for %(card)s there, and is never swapped.", card=card)
                )
        grown = self._credited(meld, extended(meld.cards, lay.cards, self.rules.ace))
        return (*melds[: lay.on - 1], grown, *melds[lay.on :])

    def _credited(self, meld: TableMeld, cards: Cards) -> TableMeld:
        """Returns a meld grown to these cards, with the new ones to my credit."""
        earlier, credits = list(zip(meld.cards, meld.credits, strict=True)), []
        for card in cards:
            if found := next((pair for pair in earlier if pair[0] == card), None):
                earlier.remove(found)  # A set may have two jokers, of different players.
                credits.append(found[1])
            else:
                credits.append(Credit(self.seat, laid_value((card,), cards, self.rules)))
        return meld._replace(cards=cards, credits=tuple(credits))
