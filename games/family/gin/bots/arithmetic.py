"""The sums that the hard bot's features are made of.

Tuning plays thousands of deals at once, with an array in place of each number and its own version
of these functions. So the features use only these and operators, and never branch on a card.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import mul
from typing import Any, NamedTuple, TypeAlias

from games.family.common.bits import each
from games.family.gin.card_sets import CardSet, highest, value_of
from games.family.gin.deadwood import loose_cards

Chances: TypeAlias = Any  # Gives a number for a card, when it is indexed by one.
Terms: TypeAlias = Callable[..., Sequence[float]]


class Arithmetic(NamedTuple):
    count: Callable[[CardSet], int]
    value: Callable[[CardSet], int]
    highest: Callable[[CardSet], CardSet]
    loose: Callable[[CardSet], CardSet]
    least: Callable[[int, int], int]
    expected: Callable[..., Sequence[float]]


def _expected(cards: CardSet, chances: Chances, terms: Terms, *given: int) -> list[float]:
    """Adds up each of the terms over the cards, weighted by their chances."""
    if not cards:
        return [0] * len(terms(PLAIN, 0, *given))
    listed = list(each(cards))
    weights, rows = [chances[card] for card in listed], [terms(PLAIN, c, *given) for c in listed]
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


# The choices of one turn, and of the next, meet the same few sets of cards again and again.
_cached = lru_cache(maxsize=4096)
PLAIN = Arithmetic(
    int.bit_count, _cached(value_of), _cached(highest), _cached(loose_cards), min, _expected
)
