"""The sets of eleven cards that a player could still end with."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, permutations
from math import factorial

from games.family.common.bits import each
from games.family.conquian.cards import CardSet
from games.family.conquian.melds import MELDS

# A longer run splits into these, so eleven cards are always 4 + 4 + 3 or 3 + 3 + 5.
_SIZES = (3, 4, 5)
_SHORT = [meld for meld in MELDS if meld.bit_count() in _SIZES]


def short_melds(cards: CardSet) -> list[CardSet]:
    return [meld for meld in _SHORT if meld & cards == meld]


def elevens(melds: Mapping[CardSet, float], melded: CardSet) -> dict[CardSet, float]:
    """Returns each set of eleven cards that these melds make with what is already melded. Its value
    is the highest product of its melds' values.
    """
    threes, fours, fives = ([meld for meld in melds if meld.bit_count() == n] for n in _SIZES)
    found: dict[CardSet, float] = {}
    for pairs, thirds in ((fours, threes), (threes, fives)):
        for first, second in combinations(pairs, 2):
            if first & second:
                continue
            both, rest = first | second, melded & ~(first | second)
            if rest.bit_count() > _SIZES[-1]:
                continue
            for third in thirds:
                if third & rest == rest and not third & both:
                    product = melds[first] * melds[second] * melds[third]
                    found[both | third] = max(product, found.get(both | third, 0))
    return found


def workable_melds(mine: CardSet, unseen: CardSet) -> dict[CardSet, float]:
    """Returns each meld within reach, with the share of orders in which its missing cards could
    come and be used.
    """
    return {
        meld: share
        for meld in short_melds(mine | unseen)
        if (meld & mine).bit_count() > 1 and (share := _workable(meld, meld & mine))
    }


@lru_cache(maxsize=4096)
def _workable(meld: CardSet, held: CardSet) -> float:
    """Returns the share of orders in which a meld's missing cards could each be used at once."""
    missing = list(each(meld ^ held))
    return sum(_can_come(held, order) for order in permutations(missing)) / factorial(len(missing))


def _can_come(held: CardSet, order: tuple[CardSet, ...]) -> bool:
    for card in order:
        held |= card
        if not any(meld & card for meld in short_melds(held)):
            return False
    return True
