"""A card is its notation: rank then suit, as in "7H"."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
# Hollow signs, and the selectors that phones add to draw a sign as an emoji.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def read_card(text: str) -> Card | None:
    """The card that a person meant by `7h`, `10H` or `7♥`."""
    card = text.translate(_TYPED_SUITS).upper().replace("10", "T")
    return card if card in PACK else None


def label(card: Card) -> str:
    return card[0].replace("T", "10") + _SIGNS[card[1]]


def spoken(card: Card) -> str:
    return f"{_RANK_NAMES.get(card[0], card[0])} of {_SUIT_NAMES[card[1]]}"


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card[1], RANKS.index(card[0]))))


def by_rank(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (RANKS.index(card[0]), card[1])))
