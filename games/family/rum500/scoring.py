"""What the cards count, and for whom each laid card scores."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.board import Spot, meld_spot
from games.engine.cards import JOKER, PACK, Card, Cards, face_value, joker_as, stands_for
from games.family.rum500.options import HouseRules

# How a deal can end.
OUT, STOCK_ENDED, BLOCKED = "out", "stock", "blocked"
ACE_OR_JOKER = 15

_ACES = frozenset(card for card in PACK if card[0] == "A")
_LOW_ACE = {"pips": 1, "fives": 5}
_PIPS = {card: face_value(card) for card in PACK} | dict.fromkeys(
    (*_ACES, JOKER, *map(joker_as, PACK)), ACE_OR_JOKER
)
_VALUES = {"pips": _PIPS, "fives": {card: 5 if n < 10 else n for card, n in _PIPS.items()}}


class Credit(NamedTuple):
    """Who laid a card, and what it scores for them. Neither ever changes."""

    seat: int
    points: int


class TableMeld(NamedTuple):
    number: int  # It counts from 1.
    owner: int  # The seat that began it, which gives no rights.
    cards: Cards  # As they lie.
    credits: tuple[Credit, ...]  # One for each card.

    @property
    def spot(self) -> Spot:
        return meld_spot(self.number)


def card_value(card: Card, rules: HouseRules) -> int:
    """Returns what a card costs in a hand, and what it scores unless it is a low ace."""
    return _VALUES[rules.values][card]


def hand_value(hand: Iterable[Card], rules: HouseRules) -> int:
    return sum(map(_VALUES[rules.values].__getitem__, hand))


def laid_value(cards: Cards, meld: Cards, rules: HouseRules) -> int:
    """Returns what cards score when their group leaves them in this meld."""
    points = hand_value(cards, rules)
    if rules.ace != "wrap" and not _ACES.isdisjoint(cards):
        ranks = {stands_for(each)[0] for each in meld}
        if "2" in ranks and "K" not in ranks:
            return points - ACE_OR_JOKER + _LOW_ACE[rules.values]
    return points


def laid_points(melds: Iterable[TableMeld], players: int) -> tuple[int, ...]:
    """Returns what each seat has laid."""
    points = [0] * players
    for meld in melds:
        for credit in meld.credits:
            points[credit.seat] += credit.points
    return tuple(points)
