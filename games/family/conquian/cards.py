"""The pack of forty, and sets of its cards as the bits of a number."""

from collections.abc import Iterable
from typing import TypeAlias

from games.engine.cards import SUITS, Card

CardSet: TypeAlias = int

RANKS = "A234567JQK"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
BIT: dict[Card, CardSet] = {card: 1 << index for index, card in enumerate(PACK)}
WHOLE_PACK: CardSet = (1 << len(PACK)) - 1

HAND_SIZE = 10
ELEVEN = 11


def set_of(cards: Iterable[Card]) -> CardSet:
    return sum(map(BIT.__getitem__, cards))


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """Returns the cards by suit, which is how a set or a run lies."""
    found = []
    while cards:
        found.append(PACK[(cards & -cards).bit_length() - 1])
        cards &= cards - 1
    return tuple(found)
