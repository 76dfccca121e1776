"""Which cards can lie together as melds, and how they rearrange themselves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.engine.cards import SUITS
from games.engine.melds import SMALLEST_MELD
from games.family.conquian.cards import RANKS, CardSet, set_of

_SETS = [
    set_of(rank + suit for suit in suits)
    for rank in RANKS
    for size in (3, 4)
    for suits in combinations(SUITS, size)
]
_RUNS = [
    set_of(rank + suit for rank in RANKS[low:high])
    for suit in SUITS
    for low in range(len(RANKS))
    for high in range(low + SMALLEST_MELD, len(RANKS) + 1)
]
MELDS: tuple[CardSet, ...] = (*_SETS, *_RUNS)


class Layout(NamedTuple):
    """One player's melds, in the order that they lie."""

    melds: tuple[CardSet, ...] = ()
    borrowed: CardSet = 0  # The cards that the latest use moved from one meld to another.

    @property
    def cards(self) -> CardSet:
        return sum(self.melds)

    @property
    def size(self) -> int:
        return self.cards.bit_count()


def melds_within(cards: CardSet) -> list[CardSet]:
    return [meld for meld in MELDS if meld & cards == meld]


@lru_cache(maxsize=1024)
def meldable(cards: CardSet) -> frozenset[CardSet]:
    """Returns every part of these cards that can be arranged wholly into melds."""
    parts = {0}
    for meld in melds_within(cards):
        parts |= {part | meld for part in parts if not part & meld}
    return frozenset(parts)


def all_meld(cards: CardSet) -> bool:
    return cards in meldable(cards)


@lru_cache(maxsize=1024)
def rearranged(layout: Layout, added: CardSet) -> Layout:
    """Returns the layout with the cards added, which must fit. It moves as few cards as it can."""
    cards = layout.cards | added
    layouts = (_following(layout, melds) for melds in _arrangements(cards, melds_within(cards)))
    return min(layouts, key=lambda each: (each.borrowed.bit_count(), len(each.melds)))


def _arrangements(cards: CardSet, melds: Sequence[CardSet]) -> Iterator[tuple[CardSet, ...]]:
    if not cards:
        yield ()
    lowest = cards & -cards
    for meld in melds:
        if meld & lowest and meld & cards == meld:
            yield from ((meld, *rest) for rest in _arrangements(cards ^ meld, melds))


def _following(before: Layout, melds: tuple[CardSet, ...]) -> Layout:
    """Orders new melds so that each lies where the old one with most of its cards did."""
    heirs = [max(melds, key=lambda meld: (meld & old).bit_count()) for old in before.melds]
    borrowed = sum(old & ~heir for old, heir in zip(before.melds, heirs, strict=True))
    return Layout(tuple(dict.fromkeys((*heirs, *melds))), borrowed)
