"""Which cards go with which."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.melds import SMALLEST_MELD
from games.family.common.bits import each
from games.family.conquian.cards import BIT, CardSet
from games.family.conquian.melds import MELDS, all_meld, meldable

THREES = [meld for meld in MELDS if meld.bit_count() == SMALLEST_MELD]


class Pair(NamedTuple):
    """Two cards that meld with a third."""

    cards: CardSet
    is_set: bool
    others: CardSet  # What else they would meld with.


class Neighbours(NamedTuple):
    rank: CardSet
    beside: CardSet
    two_away: CardSet
    pairs: tuple[Pair, ...]


def _neighbours(card: CardSet) -> Neighbours:
    name = next(name for name, bit in BIT.items() if bit == card)
    rank = sum(bit for other, bit in BIT.items() if other[0] == name[0]) ^ card
    suit = sum(bit for other, bit in BIT.items() if other[1] == name[1])
    pairs = tuple(
        Pair(pair, bool(pair & rank), sum(m ^ pair for m in THREES if m & pair == pair) ^ card)
        for pair in (meld ^ card for meld in THREES if meld & card)
    )
    return Neighbours(rank, (card << 1 | card >> 1) & suit, (card << 2 | card >> 2) & suit, pairs)


NEAR = {card: _neighbours(card) for card in BIT.values()}


@lru_cache(maxsize=4096)
def fitting(melded: CardSet) -> CardSet:
    """Returns each card that could join these melds by itself."""
    close = {meld & ~melded for meld in THREES if (meld & melded).bit_count() == 2}
    return sum(card for card in close if all_meld(melded | card))


def lendable(melded: CardSet) -> CardSet:
    """Returns each card that these melds could do without."""
    parts = meldable(melded)
    return sum(card for card in each(melded) if melded ^ card in parts)
