"""Sets, and what may be added to one."""

from collections.abc import Iterable, Sequence

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import IllegalMove
from games.engine.words import Words, say
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, WILDS, in_order
from games.family.common.canastas.melds import LaidMeld
from games.family.hand_and_foot.books import BOOK_SIZE, Books
from games.family.hand_and_foot.deal_rules import DealRules, most_wilds

WILD = "W"  # The rank of a set of wilds alone.
SET_NAMES = RANK_NAMES | {WILD: say("wild cards")}


class Meld(LaidMeld):
    __slots__ = ()

    @property
    def is_book(self) -> bool:
        return len(self.cards) >= BOOK_SIZE

    @property
    def kind(self) -> str:
        """Returns "clean", "dirty" or "wild", whether or not the set is a book yet."""
        return "wild" if self.rank == WILD else "dirty" if self.wilds else "clean"

    @property
    def finish(self) -> str:
        return self.kind if self.is_book else ""

    @property
    def name(self) -> Words:
        return SET_NAMES[self.rank]


def books_in(melds: Iterable[Meld]) -> Books:
    kinds = [meld.kind for meld in melds if len(meld.cards) >= BOOK_SIZE]
    return Books(kinds.count("clean"), kinds.count("dirty"), kinds.count("wild"))


def begun(number: int, owner: int, cards: Sequence[Card], terms: DealRules) -> Meld:
    """Returns a new set, or raises IllegalMove."""
    ranks = _ranks_of_naturals(cards)
    if len(cards) < SMALLEST_MELD:
        raise IllegalMove(say("A new meld needs at least three cards."))
    if len(ranks) > 1:
        raise IllegalMove(say("A set needs cards of one rank, with or without wilds."))
    if not ranks and not terms.wild_sets:
        raise IllegalMove(say("At this table, wild cards alone make no set."))
    return grown(Meld(number, owner, (), ranks.pop() if ranks else WILD, 0), cards, terms)


def grown(meld: Meld, cards: Sequence[Card], terms: DealRules) -> Meld:
    """Returns the set with more cards, or raises IllegalMove."""
    if not _ranks_of_naturals(cards) <= {meld.rank}:
        card = next(card for card in cards if card not in WILDS and card[0] != meld.rank)
        raise IllegalMove(say("%(card)s does not go on %(meld)s.", card=card, meld=meld.name))
    size, added = len(meld.cards) + len(cards), sum(card in WILDS for card in cards)
    wilds = meld.wilds + added
    if size > BOOK_SIZE and (added or terms.closed_books):
        raise IllegalMove(_too_long(meld, size, terms))
    if meld.rank != WILD and wilds > most_wilds(size - wilds, terms.half_wilds):
        if terms.half_wilds:
            raise IllegalMove(say("A set needs at least two naturals for each wild card."))
        raise IllegalMove(say("A set needs more naturals than wild cards."))
    return Meld(meld.number, meld.owner, in_order((*meld.cards, *cards)), meld.rank, wilds)


def _ranks_of_naturals(cards: Iterable[Card]) -> set[str]:
    ranks = {RANK[card] for card in cards if card not in WILDS}
    if THREE in ranks:
        raise IllegalMove(say("Threes are never melded. Discard them."))
    return ranks


def _too_long(meld: Meld, size: int, terms: DealRules) -> Words:
    if terms.closed_books or meld.rank == WILD:
        if meld.is_book:
            return say("That book is closed: it takes no more cards.")
        return say("That set stops at seven cards, and this would make %(size)s.", size=size)
    if meld.is_book:
        return say("A finished book takes naturals, but no wild card.")
    words = say("A wild card cannot take a set past seven cards, and this would make %(size)s.")
    return words.filled(size=size)
