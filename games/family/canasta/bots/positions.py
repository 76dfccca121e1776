"""Positions as one seat knows them, many at once, so that the hard bot can weigh them together.

Each position is a column of numbers. Cards are counted by rank and, only in Samba, by suit.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import SUITS, Card
from games.family.canasta.variants import Variant
from games.family.common.canastas import cards

Array: TypeAlias = NDArray[Any]

RANKS = cards.NATURALS + cards.THREE + cards.TWO + cards.STAR
NATURALS = len(cards.NATURALS)
BLACK_THREE, TWO, JOKER = range(NATURALS, len(RANKS))
POINTS = np.array([cards.RANK_VALUE[rank] for rank in RANKS], np.float32)
NO_CARD = -1

_GRIDS, _LINES, _NUMBERS = 6, 9, 23


class Stage(IntEnum):
    """The choice that the seat has just made."""

    DRAW = 0  # The cards are not yet seen. With no stock, it is a pass.
    MELDED = 1  # It has laid all that it means to, and will discard.
    DISCARDED = 2
    OUT = 3
    YES = 4
    NO = 5


class Positions:
    """Each attribute is a part of `data`, with one position to each place on its last axis.

    The next player's side is "theirs", and the last player is the one who plays before me.
    """

    def __init__(self, variant: Variant, data: Array) -> None:
        self.variant, self.data = variant, data
        self.count, suits = data.shape[1], suits_in(variant)
        by_rank = data[_NUMBERS:].reshape(_LINES + _GRIDS * suits, len(RANKS), self.count)
        # By suit and rank. A run is an unfinished sequence, and only one in a suit is followed.
        self.grids = by_rank[_LINES:].reshape(_GRIDS, suits, len(RANKS), self.count)
        self.hand, self.pile, self.unseen, self.partners, self.runs, self.their_runs = self.grids
        # By rank: each side's latest set, the cards known to be held, and signs that none are.
        self.size, self.wilds, self.their_size, self.their_wilds = by_rank[:4]
        self.nexts, self.lasts, self.next_threw, self.next_left, self.last_threw = by_rank[4:_LINES]
        self.stage, self.top_suit, self.top, self.frozen, self.stock = data[:5]
        # The lead is in points on the table. A side is short of canastas, and needs points to open.
        self.lead, self.short, self.their_short, self.needs, self.their_needs = data[5:10]
        self.threes, self.their_threes, self.partner_size, self.next_size = data[10:14]
        # The fewest cards held by a rival whose side has its canastas, or 0 if none has.
        self.last_size, self.threat = data[14:16]
        self.players, self.draws, self.canastas, self.always_frozen = data[16:20]
        # The step that led here laid cards on this rank's set, or on this suit's run.
        self.on_rank, self.on_suit = data[20:22]
        self.tag = data[22]  # A caller's own number, which each choice inherits.

    @classmethod
    def blank(cls, variant: Variant, count: int, dtype: type = np.float64) -> "Positions":
        rows = _NUMBERS + (_LINES + _GRIDS * suits_in(variant)) * len(RANKS)
        blank = cls(variant, np.zeros((rows, count), dtype))
        blank.top[:] = NO_CARD
        return blank

    @classmethod
    def joined(cls, parts: Sequence["Positions"]) -> "Positions":
        return cls(parts[0].variant, np.concatenate([part.data for part in parts], axis=1))

    def take(self, places: Array) -> "Positions":
        """Returns copies of the positions at these places."""
        return Positions(self.variant, self.data.take(places, axis=1))

    def at_stage(self, stage: Stage) -> "Positions":
        twin = Positions(self.variant, self.data.copy())
        twin.stage[:] = stage
        return twin

    @property
    def hand_size(self) -> Array:
        size: Array = self.hand.sum(axis=(0, 1))
        return size


def suits_in(variant: Variant) -> int:
    return len(SUITS) if variant.sequences else 1


@cache
def place_of(card: Card, suits: int) -> tuple[int, int]:
    """Returns a card's suit and rank, as numbers. One that no sequence takes has the first suit."""
    suit = SUITS.index(card[1]) if suits > 1 and cards.is_natural(card) else 0
    return suit, RANKS.index(cards.RANK[card])


def counted(some: Iterable[Card], suits: int) -> Array:
    """Counts cards by suit and rank, leaving out red threes."""
    places, size = [*map(_flat_places(suits).__getitem__, some)], suits * len(RANKS)
    return np.bincount(places, minlength=size + 1)[:size].reshape(suits, len(RANKS))


@cache
def _flat_places(suits: int) -> dict[Card, int]:
    places = {card: place_of(card, suits) for card in cards.RANK}
    flat = {card: suit * len(RANKS) + rank for card, (suit, rank) in places.items()}
    return flat | dict.fromkeys(cards.RED_THREES, suits * len(RANKS))


def column(values: Iterable[float]) -> Array:
    """Returns numbers in a shape that compares with, or multiplies, a row of positions each."""
    return np.array(list(values), np.float32)[:, None]
