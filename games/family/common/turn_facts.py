"""Plain facts about a turn of sets and runs, for the reasons that its review gives."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from games.engine.cards import JOKER, Card, Cards, by_suit, unnamed
from games.engine.melds import SMALLEST_MELD, Ace
from games.family.common.joker_melds import Meld, extensions, jokers_in, melds_in, rest_of


class Ending(NamedTuple):
    """Where some moves leave a turn."""

    laid: Cards  # What they put on the table from the hand.
    discard: Card | None
    kept: Cards
    table: tuple[Meld, ...]
    scored: int = 0  # For what was laid, in a game that scores it.


class TurnFacts(NamedTuple):
    """What the seat on turn knows."""

    hand: Cards
    table: tuple[Meld, ...]
    ace: Ace
    points: Callable[[Cards], int]  # What cards count in a hand.
    unseen: frozenset[Card]  # The cards of which a copy is in the stock, or hidden in a hand.
    others_hold: int  # How many cards.
    next_seat: int
    next_took: Cards  # What that seat took from the pile, and still holds.
    in_reach: Cards = ()  # The pile, where it can be dug into.
    may_lay_off: bool = True
    swappable: Cards = ()  # The cards that the seat may swap for a joker.
    may_double: bool = False  # Whether going out in one later turn would double the points.

    def meld_with(self, card: Card, others: Iterable[Card]) -> Meld:
        """Returns the plainest meld that a card makes with others, or no cards."""
        melds = [meld for meld in melds_in((*others, card), self.ace) if card in meld]
        return min(melds, key=lambda meld: (len(jokers_in(meld)), len(meld)), default=())

    def pair_for(self, card: Card, others: Iterable[Card]) -> Cards:
        """Returns two of the others that make a meld with a card and no joker, or no cards."""
        meld = self.meld_with(card, _natural(others))
        return rest_of(meld, (card,)) if meld else ()

    def fitting(self, table: Iterable[Meld]) -> set[Card]:
        """Returns the cards, but for jokers, that some meld takes as it stands."""
        return {unnamed(card) for meld in table for card in extensions(meld, self.ace)} - {JOKER}

    def loose(self, hand: Collection[Card]) -> Cards:
        """Returns the cards that are in no meld without a joker."""
        melded = {card for meld in melds_in(_natural(hand), self.ace) for card in meld}
        return tuple(card for card in _natural(hand) if card not in melded)

    def dearer_than(self, card: Card) -> Card | None:
        """Returns the dearest card that is in no meld and fits none, if it counts more."""
        spare = [each for each in self.hand if each not in (JOKER, *self.fitting(self.table))]
        loose = [each for each in spare if not self.meld_with(each, rest_of(self.hand, [each]))]
        dearest = max([card, *loose], key=lambda each: self.points((each,)))
        return None if dearest == card else dearest

    def broken_by(self, ending: Ending) -> Meld:
        """Returns a meld that the discard made with two cards that it leaves in none, if any."""
        card = ending.discard
        if not card or card in (JOKER, *ending.kept):
            return ()
        return self.meld_with(card, self.loose(ending.kept))

    def waits(self, hand: Collection[Card]) -> dict[Card, Cards]:
        """Maps each unseen card that would make a meld with two loose ones to those two."""
        loose, found = self.loose(hand), {}
        for card in by_suit(self.unseen - {JOKER, *hand}):
            near = [other for other in loose if other[0] == card[0] or other[1] == card[1]]
            if len(near) >= SMALLEST_MELD - 1 and (pair := self.pair_for(card, near)):
                found[card] = pair
        return found

    def clues(self, card: Card) -> Cards:
        """Returns two cards that the next seat took and that meld with this one, or else one that
        would with an unseen card.
        """
        if pair := self.pair_for(card, self.next_took):
            return pair
        for taken in self.next_took:
            near = (other for other in self.unseen if other[0] == card[0] or other[1] == card[1])
            if any(self.pair_for(card, (taken, other)) for other in near):
                return (taken,)
        return ()


def _natural(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card != JOKER)
