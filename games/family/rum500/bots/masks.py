"""Cards as the bits of an integer, to ask quickly what melds with what.

A mask knows nothing of jokers, or of second copies.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, PACK, RANKS, SUITS, Card, Cards, unnamed
from games.engine.melds import SMALLEST_MELD, Ace, is_set, melds_in
from games.family.common.joker_melds import extensions
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import TableMeld, card_value

Mask: TypeAlias = int

BIT: dict[Card, Mask] = {c: 1 << 4 * RANKS.index(c[0]) + SUITS.index(c[1]) for c in PACK}
EVERY_CARD: Mask = sum(BIT.values())
BIT[JOKER] = 0
_ACES, _ODD_SUITS, _FIRST_SUITS = 0xF, EVERY_CARD // 3, EVERY_CARD // 5


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def cards_in(mask: Mask) -> Cards:
    return tuple(card for card in PACK if BIT[card] & mask)


def _above(cards: Mask) -> Mask:
    return (cards << 4 | cards >> 48) & EVERY_CARD


def _below(cards: Mask) -> Mask:
    return cards >> 4 | (cards & _ACES) << 48


def _other_suits(cards: Mask) -> tuple[Mask, Mask, Mask]:
    one = (cards & _ODD_SUITS) << 1 | cards >> 1 & _ODD_SUITS
    two = (cards & _FIRST_SUITS) << 2 | cards >> 2 & _FIRST_SUITS
    return one, two, (one & _FIRST_SUITS) << 2 | one >> 2 & _FIRST_SUITS


class Openings(NamedTuple):
    """The cards that the table's melds would take."""

    fits: Mask
    run_ends: Mask  # Those of them that would lengthen a run.


def openings(melds: Iterable[TableMeld], ace: Ace) -> Openings:
    fits = run_ends = 0
    for meld in melds:
        cards, ends = _openings(meld.cards, ace)
        fits, run_ends = fits | cards, run_ends | ends
    return Openings(fits, run_ends)


@lru_cache(maxsize=4096)
def _openings(meld: Cards, ace: Ace) -> Openings:
    fits = mask_of(map(unnamed, extensions(meld, ace)))
    return Openings(fits, 0 if is_set(meld) else fits)


class Reckoner:
    """Finds the points and the melds in masks, under one choice of house rules."""

    def __init__(self, rules: HouseRules) -> None:
        self.value = {card: card_value(card, rules) for card in BIT}
        # The cards that may lie inside a run.
        self._inner = EVERY_CARD if rules.ace == "wrap" else EVERY_CARD ^ _ACES
        # For each binary digit of a card's value, the cards that have it.
        self._digits = [mask_of(c for c in PACK if self.value[c] >> n & 1) for n in range(4)]
        self.pairs = _pairs(rules.ace)

    def points(self, cards: Mask) -> int:
        ones, twos, fours, eights = self._digits
        return (
            (cards & ones).bit_count()
            + 2 * (cards & twos).bit_count()
            + 4 * (cards & fours).bit_count()
            + 8 * (cards & eights).bit_count()
        )

    def completing(self, cards: Mask) -> Mask:
        """Returns each card that makes a meld with two others among these."""
        one, two, three = _other_suits(cards)
        above, below, inner = _above(cards), _below(cards), cards & self._inner
        runs = above & below & self._inner | _above(inner & above) | _below(inner & below)
        return runs | one & (two | three) | two & three

    def joining(self, these: Mask, those: Mask) -> Mask:
        """Returns each card that makes a meld with one of these and one of those."""
        (a, b, c), (x, y, z), inner = _other_suits(these), _other_suits(those), self._inner
        up, down, over, under = _above(these), _below(these), _above(those), _below(those)
        runs = (up & under | over & down) & inner
        runs |= _above((these & over | those & up) & inner)
        runs |= _below((these & under | those & down) & inner)
        return runs | a & (y | z) | b & (x | z) | c & (x | y)

    def wanted(self, cards: Mask, table: Openings) -> Mask:
        """Returns each card that could be laid with the help of these, or of none."""
        found = self.completing(cards) | table.fits
        if ends := cards & table.run_ends & self._inner:
            found |= _above(ends) | _below(ends)
        return found


@cache
def _pairs(ace: Ace) -> dict[Card, list[Mask]]:
    """Maps each card to every two others that make a meld with it."""
    threes = [mask_of(meld) for meld in melds_in(PACK, ace) if len(meld) == SMALLEST_MELD]
    return {card: [meld ^ bit for meld in threes if meld & bit] for card, bit in BIT.items()}


@cache
def reckoner(rules: HouseRules) -> Reckoner:
    return Reckoner(rules)
