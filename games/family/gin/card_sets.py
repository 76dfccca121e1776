"""Cards as the bits of one number, 16 to a suit, so that a shift moves along a run."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import TypeAlias

from games.engine.cards import PACK, RANKS, SUITS, Card, face_value
from games.family.common.bits import each

CardSet: TypeAlias = int

BIT: dict[Card, CardSet] = {
    card: 1 << 16 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in PACK
}
CARD = {bit: card for card, bit in BIT.items()}
VALUE = {bit: face_value(card) for card, bit in BIT.items()}
EVERY_CARD = sum(CARD)

_SUIT = (1 << len(RANKS)) - 1
_IN_EACH_SUIT = sum(BIT["A" + suit] for suit in SUITS)


def _suit_values() -> list[int]:
    values = [0]
    for rank in RANKS:
        worth = face_value(rank + SUITS[0])
        values += [value + worth for value in values]
    return values


_VALUES = _suit_values()


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= BIT[card]
    return found


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """Returns the cards by suit, and then by rank."""
    return tuple(CARD[card] for card in each(cards))


def value_of(cards: CardSet) -> int:
    return (
        _VALUES[cards & _SUIT]
        + _VALUES[cards >> 16 & _SUIT]
        + _VALUES[cards >> 32 & _SUIT]
        + _VALUES[cards >> 48]
    )


def highest(cards: CardSet) -> CardSet:
    """Returns one card of the highest rank among them, if there are any."""
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & _SUIT
    return ranks and 1 << (cards & _IN_EACH_SUIT << ranks.bit_length() - 1).bit_length() - 1


def same_rank(cards: CardSet) -> CardSet:
    """Returns all four cards of each rank among them."""
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & _SUIT) * _IN_EACH_SUIT


def paired_ranks(cards: CardSet) -> CardSet:
    """Returns all four cards of each rank that is there at least twice."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return ((a & b | c & d | (a | b) & (c | d)) & _SUIT) * _IN_EACH_SUIT


def set_ranks(cards: CardSet) -> CardSet:
    """Returns all four cards of each rank that is there at least three times."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return ((a & b & (c | d) | c & d & (a | b)) & _SUIT) * _IN_EACH_SUIT


def neighbours(cards: CardSet) -> CardSet:
    return (cards << 1 | cards >> 1) & EVERY_CARD


def in_runs(cards: CardSet) -> CardSet:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def melding_with(cards: CardSet) -> CardSet:
    """Returns the other cards that would make a meld with two of these."""
    above, below = cards << 1, cards >> 1
    runs = above & cards << 2 | above & below | below & cards >> 2
    return (runs | paired_ranks(cards)) & EVERY_CARD & ~cards


def in_live_pairs(loose: CardSet, live: CardSet) -> CardSet:
    """Returns the loose cards that one more live card would meld."""
    second, third = loose >> 1, loose >> 2
    starts = loose & second & live >> 2 | loose & live >> 1 & third | live & second & third
    return loose & (starts | starts << 1 | starts << 2 | paired_ranks(loose) & same_rank(live))


def extending(melded: CardSet) -> CardSet:
    """Returns the other cards that would lengthen these melds."""
    return (neighbours(in_runs(melded)) | set_ranks(melded)) & ~melded


def of_ranks(ranks: str) -> CardSet:
    return set_of(rank + suit for rank in ranks for suit in SUITS)


@cache
def pairs_for(card: CardSet) -> tuple[CardSet, ...]:
    """Returns each two cards with which this one makes a meld."""
    near = (same_rank(card) | neighbours(card | neighbours(card))) & ~card
    pairs = (one | other for one, other in combinations(each(near), 2))
    return tuple(pair for pair in pairs if card & melding_with(pair))
