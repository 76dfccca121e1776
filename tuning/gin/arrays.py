"""The hard bot's arithmetic for many hands at once, with an array in place of each number."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.engine.cards import RANKS
from games.family.gin.bots.arithmetic import Arithmetic, Terms
from games.family.gin.card_sets import VALUE, in_runs, of_ranks, same_rank, set_ranks

# An array with a number for each hand, which the bot's own code takes for one number.
Many: TypeAlias = Any

# The cards whose value has each binary digit.
_DIGITS = [sum(card for card, value in VALUE.items() if value >> digit & 1) for digit in range(4)]
_ONE_SUIT = (1 << len(RANKS)) - 1
_TOP_RANK = np.array([0, *(of_ranks(RANKS[n.bit_length() - 1]) for n in range(1, _ONE_SUIT + 1))])


class ChanceTable(NamedTuple):
    by_place: Many  # A row for each deal, and a column for each bit.
    rows: Many  # Each hand's deal.


def count(cards: Many) -> Many:
    return np.bitwise_count(cards).view(np.int8)


def value(cards: Many) -> Many:
    return sum(count(cards & mask) << digit for digit, mask in enumerate(_DIGITS))


def highest(cards: Many) -> Many:
    top = cards & _TOP_RANK[same_rank(cards) & _ONE_SUIT]
    return top & ~(top >> 16 | top >> 32 | top >> 48)


def loose(hands: Many) -> Many:
    return hands ^ _melded(hands, hands)


def _melded(for_sets: Many, for_runs: Many) -> Many:
    """A card that fits both a set and a run is tried in each."""
    sets = for_sets & set_ranks(for_sets)
    runs: Many = in_runs(for_runs)
    melded, torn = sets | runs, np.flatnonzero(sets & runs)
    if len(torn):
        sets, runs = sets[torn], runs[torn]
        card = sets & runs & -(sets & runs)
        ways = _melded(np.concatenate([sets, sets ^ card]), np.concatenate([runs ^ card, runs]))
        in_set, in_run = np.split(ways, 2)
        melded[torn] = np.where(value(in_set) >= value(in_run), in_set, in_run)
    return melded


def each(cards: Many) -> tuple[Many, Many]:
    """Returns every card of every hand: which hand it is in, and the card."""
    rows = np.arange(len(cards))
    found: list[tuple[Many, Many]] = []
    while not found or len(rows):
        left = np.flatnonzero(cards)
        rows, cards = rows[left], cards[left]
        found.append((rows, cards & -cards))
        cards = cards & cards - 1
    rows, cards = map(np.concatenate, zip(*found, strict=True))
    return rows, cards


def place(card: Many) -> Many:
    return count(card - 1)


def _expected(cards: Many, chances: ChanceTable, terms: Terms, *given: Many) -> list[Many]:
    rows, card = each(cards)
    weights = chances.by_place[chances.rows[rows], place(card)]
    found = terms(ARRAYS, card, *(one[rows] for one in given))
    return [np.bincount(rows, weights * term, len(cards)) for term in found]


def table(columns: Iterable[Many]) -> Many:
    """Returns features as a network takes them, with a row for each position."""
    return np.array(list(columns), np.float32).T


ARRAYS = Arithmetic(count, value, highest, loose, np.minimum, _expected)
