"""What the cards count, and whose credit they are."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.board import Spot, meld_spot
from games.engine.cards import JOKER, Card, Cards, face_value, stands_for, unnamed
from games.family.rum500.options import HouseRules

# How a deal can end.
OUT, STOCK_ENDED, BLOCKED = "out", "stock", "blocked"
ACE_OR_JOKER = 15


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
    if unnamed(card) == JOKER or card[0] == "A":
        return ACE_OR_JOKER
    pips = face_value(card)
    return 5 if rules.values == "fives" and pips < 10 else pips


def hand_value(hand: Iterable[Card], rules: HouseRules) -> int:
    return sum(card_value(card, rules) for card in hand)


def laid_value(card: Card, meld: Cards, rules: HouseRules) -> int:
    """Returns what a card scores when its group leaves it in this meld."""
    if card[0] == "A" and rules.ace != "wrap":
        ranks = {stands_for(each)[0] for each in meld}
        if "2" in ranks and "K" not in ranks:
            return 5 if rules.values == "fives" else 1
    return card_value(card, rules)


def laid_points(melds: Iterable[TableMeld], players: int) -> tuple[int, ...]:
    """Returns what each seat has laid."""
    points = [0] * players
    for meld in melds:
        for credit in meld.credits:
            points[credit.seat] += credit.points
    return tuple(points)
