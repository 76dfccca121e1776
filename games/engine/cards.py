"""A card is its notation: rank then suit, as in "7H", or "JK". Copies of a card are alike.

In a meld a joker may be named for the card that it stands for, as in "JK=8H". A board may name it
for a rank alone, as in "JK=8".
"""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKER: Card = "JK"  # It has no rank or suit, though it begins like a jack.

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
# Hollow signs, and the selectors that phones add to draw a sign as an emoji.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def read_card(text: str) -> Card | None:
    """Returns the card that a person meant by `7h`, `10H`, `7♥` or `jk`."""
    card = text.translate(_TYPED_SUITS).upper().replace("10", "T")
    return card if card in PACK or card == JOKER else None


def joker_as(card: Card) -> Card:
    return f"{JOKER}={card}"


def unnamed(card: Card) -> Card:
    """Returns the card as it is in a hand, where a joker has no name."""
    return card[:2]


def stands_for(card: Card) -> Card:
    """Returns the card that a named joker stands for, or any other card unchanged."""
    return card[3:] or card


def label(card: Card) -> str:
    if unnamed(card) != JOKER:
        return rank_label(card[0]) + SIGNS.get(card[1:], "")
    return "Joker" if card == JOKER else f"Joker ({label(stands_for(card))})"


def rank_label(rank: str) -> str:
    return rank.replace("T", "10")


def face_value(card: Card) -> int:
    """An ace counts 1, and a court card 10."""
    return min(RANKS.index(card[0]) + 1, 10)


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorts cards by suit and then by rank, with jokers last."""
    return tuple(sorted(cards, key=lambda card: (card == JOKER, card[1], RANKS.index(card[0]))))


def by_rank(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card == JOKER, RANKS.index(card[0]), card[1])))


def less(cards: Cards, others: Cards) -> Cards:
    """Returns the cards without one copy for each of the others."""
    return tuple((Counter(cards) - Counter(others)).elements())
