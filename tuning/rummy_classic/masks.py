"""Many hands of one pack at once. Each is a mask, with 16 bits for a suit and the ace lowest."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import PACK, RANKS, SUITS, face_value
from games.engine.melds import SMALLEST_MELD

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Numbers = NDArray[Any]  # Of any type.

BITS = {card: 16 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in PACK}
ALL = sum(1 << bit for bit in BITS.values())
ACES, CLUBS = 0x0001_0001_0001_0001, 0x1FFF
VALUES = np.zeros(64, np.int64)
VALUES[list(BITS.values())] = list(map(face_value, BITS))
_SUIT_POINTS = (np.arange(CLUBS + 1)[:, None] >> np.arange(16) & 1) @ VALUES[:16]


class Laid(NamedTuple):
    """Cards on the table. Each of `sets` is in a set, and each of `runs` in a run."""

    sets: Ints
    runs: Ints

    @property
    def cards(self) -> Ints:
        return self.sets | self.runs

    @property
    def fitting(self) -> Ints:
        return (same_rank(self.sets) | beside(self.runs)) & ~self.cards

    def at(self, rows: Ints | Flags) -> "Laid":
        return Laid(self.sets[rows], self.runs[rows])

    def plus(self, other: "Laid") -> "Laid":
        return Laid(self.sets | other.sets, self.runs | other.runs)


def count(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int64)


def points(masks: Ints) -> Ints:
    clubs, diamonds, hearts, spades = (_SUIT_POINTS[suit] for suit in _suits(masks))
    total: Ints = clubs + diamonds + hearts + spades
    return total


def as_flags(masks: Ints) -> Flags:
    """Returns a row of 64 flags for each mask."""
    octets = np.ascontiguousarray(masks, "<i8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(np.bool_).reshape(-1, 64)


def each_card(masks: Ints) -> tuple[Ints, Ints]:
    """Returns the row and the bit of every card, in order."""
    found = np.flatnonzero(as_flags(masks))
    return found >> 6, found & 63


def lowest_rank(masks: Ints) -> Ints:
    a, b, c, d = _suits(masks)
    ranks = a | b | c | d
    return count((ranks & -ranks) - 1)


def beside(masks: Ints) -> Ints:
    return (masks << 1 | masks >> 1) & ALL


def same_rank(masks: Ints) -> Ints:
    """Returns the cards that share a rank with another card of the mask."""
    up, down = masks << 16 | masks << 32 | masks << 48, masks >> 16 | masks >> 32 | masks >> 48
    return (up | down) & ALL


def partners(masks: Ints) -> Ints:
    return same_rank(masks) | beside(masks) | (masks << 2 | masks >> 2) & ALL


def in_runs(hands: Ints) -> Ints:
    starts = hands & hands >> 1 & hands >> 2
    return starts | starts << 1 | starts << 2


def in_sets(hands: Ints) -> Ints:
    a, b, c, d = _suits(hands)
    return (a & b & (c | d) | c & d & (a | b)) * ACES & hands


def helping(hands: Ints, table: Laid) -> Ints:
    """Returns the cards with which a hand might lay more."""
    a, b, c, d = _suits(hands)
    for_sets = (a & b | c & d | (a | b) & (c | d)) * ACES
    for_runs = hands << 1 & (hands << 2 | hands >> 1) | hands >> 1 & hands >> 2
    after_layoffs = beside(hands & beside(table.runs))
    found: Ints = for_sets | for_runs | after_layoffs | table.fitting
    return found & ALL & ~hands & ~table.cards


def best_laid(hands: Ints, table: Laid, ranks: Ints | None = None) -> Laid:
    """Returns the most cards, and then points, that each hand can lay. New sets are tried at
    each of `ranks`, lowest first.
    """
    next_to_runs = hands & beside(table.runs)
    runs = in_runs(hands) | next_to_runs | hands & beside(next_to_runs)
    laid = Laid(hands & same_rank(table.sets) & ~runs, runs)
    ranks = in_sets(hands) if ranks is None else ranks & in_sets(hands)
    rows = np.flatnonzero(ranks)
    if not rows.size:
        return laid
    lowest = ACES << lowest_rank(ranks[rows])
    whole = hands[rows] & lowest
    sets = np.stack([whole, *(whole & ~(CLUBS << 16 * suit) for suit in range(4)), 0 * whole])
    is_tried = np.ones(sets.shape, np.bool_)
    is_tried[1:-1] = count(whole) > SMALLEST_MELD
    way, row = np.nonzero(is_tried)
    rest = best_laid(
        hands[rows[row]] ^ sets[way, row], table.at(rows[row]), (ranks[rows] & ~lowest)[row]
    )
    found = Laid(rest.sets | sets[way, row], rest.runs)
    best = best_of_each(row, 256 * count(found.cards) + points(found.cards))
    laid.sets[rows], laid.runs[rows] = found.at(best)
    return laid


def best_of_each(rows: Ints, scores: Numbers) -> Ints:
    """Returns where the first of the highest scores is, for each row. Every row needs one."""
    size = rows.max(initial=-1) + 1
    highest, first = np.full(size, scores.min(initial=0)), np.full(size, len(rows))
    np.maximum.at(highest, rows, scores)
    found = np.flatnonzero(scores == highest[rows])
    np.minimum.at(first, rows[found], found)
    return first


def _suits(masks: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    return masks & CLUBS, masks >> 16 & CLUBS, masks >> 32 & CLUBS, masks >> 48
