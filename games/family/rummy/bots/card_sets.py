"""Cards as an integer, with a hex digit for how many of each: quick to add, subtract and hash."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations
from typing import TypeAlias

from games.engine.cards import JOKER, PACK, Card
from games.engine.melds import SMALLEST_MELD, Ace, melds_in

CardSet: TypeAlias = int

_KINDS = (JOKER, *PACK)
ONE: dict[Card, CardSet] = {card: 16**index for index, card in enumerate(_KINDS)}
# `cards & ANY[card]` is that card's copies.
ANY: dict[Card, CardSet] = {card: 7 * one for card, one in ONE.items()}
# `(cards - others) & OVERDRAWN` is 0 only if the cards hold all of the others.
OVERDRAWN = 8 * sum(ONE.values())
_DIGITS = bytes.maketrans(b"01234567", bytes(range(8)))


def set_of(cards: Iterable[Card]) -> CardSet:
    return sum(map(ONE.__getitem__, cards))


def any_of(cards: Iterable[Card]) -> CardSet:
    """Returns a mask that keeps every copy of these cards."""
    mask = 0
    for card in cards:
        mask |= ANY[card]
    return mask


def count_of(cards: CardSet) -> int:
    """Counts a hand's cards. There are at most 14, so the sum of the digits is a remainder."""
    return cards % 15


def last_of(cards: CardSet) -> Card:
    """Returns the last card in the pack's order, which is a joker only if they all are."""
    return _KINDS[(cards.bit_length() - 1) // 4]


def cards_in(cards: CardSet) -> list[Card]:
    found = []
    while cards:
        found.append(card := _KINDS[(cards.bit_length() - 1) // 4])
        cards -= ONE[card]
    return found[::-1]


def copies_in(cards: CardSet) -> bytes:
    """Returns how many there are of each card, in the order of `ONE`."""
    return (b"%0*x" % (len(_KINDS), cards)).translate(_DIGITS)[::-1]


@cache
def melding_pairs(ace: Ace) -> dict[Card, list[tuple[Card, Card]]]:
    """Maps each card to every two others that make a meld with it. Jokers are left out."""
    pairs: dict[Card, list[tuple[Card, Card]]] = {card: [] for card in _KINDS}
    for meld in melds_in(PACK, ace):
        if len(meld) == SMALLEST_MELD:
            for card, first, second in permutations(meld):
                if first < second:
                    pairs[card].append((first, second))
    return pairs


@cache
def partners(ace: Ace) -> dict[Card, CardSet]:
    """Maps each card to a mask of those that, with it, are one short of a meld."""
    return {
        card: any_of(other for pair in pairs for other in pair)
        for card, pairs in melding_pairs(ace).items()
    }
