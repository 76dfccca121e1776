"""What an unfinished set promises, given how many more cards of its rank should come."""

from functools import lru_cache
from math import exp, factorial
from typing import NamedTuple

from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.deal_rules import most_wilds

_MOST_TO_COME = 12


class Prices(NamedTuple):
    """In points."""

    clean: float
    dirty: float
    wild_book: float
    wild: float
    surplus: float
    patience: float  # The share that counts of a bonus, for each card that it must wait for.
    half_wilds: bool


@lru_cache(maxsize=16384)
def promise(naturals: int, wilds: int, to_come: float, prices: Prices) -> float:
    """Returns the bonus to expect of a set, less the price of the wilds that it will need."""
    outcomes = _outcomes(naturals, wilds, prices)
    return sum(map(float.__mul__, _chances(to_come), outcomes))


def wild_promise(wilds: int, to_come: float, prices: Prices) -> float:
    """Returns the same for a set of wilds alone."""
    lacking = max(0, BOOK_SIZE - wilds)
    return sum(_chances(to_come)[lacking:]) * (prices.wild_book - prices.wild * lacking)


@lru_cache(maxsize=1024)
def _outcomes(naturals: int, wilds: int, prices: Prices) -> tuple[float, ...]:
    """Returns the set's worth after each number of further naturals."""
    worths = []
    for plain in range(naturals, naturals + _MOST_TO_COME + 1):
        lacking = BOOK_SIZE - plain - wilds
        if lacking <= 0:
            worths.append((prices.dirty if wilds else prices.clean) - prices.surplus * lacking)
        elif wilds + lacking <= most_wilds(plain, prices.half_wilds):
            worths.append(max(0, prices.dirty - prices.wild * lacking))
        else:
            worths.append(0)
    share = prices.patience ** max(0, BOOK_SIZE - naturals - wilds)
    return tuple(share * worth for worth in worths)


@lru_cache(maxsize=256)
def _chances(mean: float) -> tuple[float, ...]:
    """Returns Poisson's chance of each number of cards. The last stands for any more too."""
    chances = [exp(-mean) * mean**count / factorial(count) for count in range(_MOST_TO_COME)]
    return (*chances, 1 - sum(chances))
