"""What each card is, and what it counts."""

from collections.abc import Iterable

from games.engine.cards import JOKER, PACK, Card
from games.engine.words import Words, say

NATURALS = "456789TJQKA"  # In the order of a sequence.
THREE, TWO, STAR = "3", "2", "*"
RED_THREES = ("3D", "3H")
RED_THREE = 100  # The points for one that is laid out.

# A joker's rank is a star, so that it is never taken for a jack.
RANK = {card: card[0] for card in PACK} | {JOKER: STAR}
WILDS = frozenset(card for card, rank in RANK.items() if rank in (STAR, TWO))
FREEZERS = WILDS | set(RED_THREES)

RANK_VALUE = {STAR: 50, TWO: 20, "A": 20} | dict.fromkeys("89TJQK", 10) | dict.fromkeys("34567", 5)
VALUE = {card: RANK_VALUE[rank] for card, rank in RANK.items()}

_HAND_ORDER = STAR + TWO + NATURALS[::-1] + THREE
_POSITION = {
    card: (_HAND_ORDER.index(rank), card in RED_THREES, card) for card, rank in RANK.items()
}

RANK_NAMES: dict[str, Words] = {
    STAR: say("jokers"),
    TWO: say("twos"),
    THREE: say("black threes"),
    "4": say("fours"),
    "5": say("fives"),
    "6": say("sixes"),
    "7": say("sevens"),
    "8": say("eights"),
    "9": say("nines"),
    "T": say("tens"),
    "J": say("jacks"),
    "Q": say("queens"),
    "K": say("kings"),
    "A": say("aces"),
}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorts cards with wilds first, and then aces down to threes. Red threes are last."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def value_of(cards: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def by_stack(cards: Iterable[Card]) -> dict[str, list[Card]]:
    stacks: dict[str, list[Card]] = {}
    for card in cards:
        stacks.setdefault(RANK[card], []).append(card)
    return stacks


def is_natural(card: Card) -> bool:
    return RANK[card] in NATURALS


# The next natural of its suit, each way. There is none past a four or an ace.
ABOVE = {
    card: NATURALS[NATURALS.index(card[0]) + 1] + card[1]
    for card in PACK
    if card[0] in NATURALS[:-1]
}
BELOW = {above: card for card, above in ABOVE.items()}
