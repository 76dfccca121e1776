"""Sets and runs."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, TypeAlias

from games.engine.cards import RANKS, SUITS, Card, by_suit, stands_for
from games.engine.moves import IllegalMove
from games.engine.words import say

Ace: TypeAlias = Literal["low", "high_or_low", "wrap"]

SMALLEST_MELD = 3
TOO_FEW = say("A meld needs at least three cards.")
TWICE = say("A meld never holds the same card twice.")

# A run is any stretch of its line.
_LINES: dict[Ace, str] = {"low": RANKS, "high_or_low": RANKS + "A", "wrap": RANKS + RANKS[:-1]}


def is_set(meld: Sequence[Card]) -> bool:
    """Says whether an arranged meld is a set."""
    return stands_for(meld[0])[0] == stands_for(meld[1])[0]


def arrange(cards: Collection[Card], ace: Ace) -> tuple[Card, ...]:
    """Returns the cards as they lie on the table, or raises IllegalMove if they are no meld."""
    if len(set(cards)) < len(cards):
        raise IllegalMove(TWICE)
    if len(cards) < SMALLEST_MELD:
        raise IllegalMove(TOO_FEW)
    return by_suit(cards) if len({card[0] for card in cards}) == 1 else in_a_row(cards, ace)


def in_a_row(cards: Collection[Card], ace: Ace) -> tuple[Card, ...]:
    """Returns the cards in the order of a run, however short, or raises IllegalMove."""
    ranks = {card[0] for card in cards}
    suits = {card[1] for card in cards}
    if len(ranks) < len(cards):
        raise IllegalMove(say("A set needs one rank, and a run needs one suit."))
    if len(suits) > 1:
        raise IllegalMove(say("A run needs one suit."))
    if stretch := _stretch(ranks, ace):
        suit = suits.pop()
        return tuple(rank + suit for rank in stretch)
    if not _stretch(ranks, "wrap"):
        raise IllegalMove(say("A run needs ranks in a row, with no gaps."))
    if ace == "low":
        raise IllegalMove(say("The ace is low: it goes before a 2, never after a king."))
    raise IllegalMove(say("The ace is high or low, but a run cannot go round from king to 2."))


@cache
def stretches(size: int, ace: Ace) -> tuple[str, ...]:
    """Returns the ranks of every run of this size, lowest first."""
    if size >= len(RANKS):
        return (RANKS,) * (size == len(RANKS))
    line = _LINES[ace]
    starts = range(min(len(RANKS), len(line) - size + 1))
    return tuple(line[start : start + size] for start in starts)


def _stretch(ranks: set[str], ace: Ace) -> str:
    return next(filter(ranks.issuperset, stretches(len(ranks), ace)), "")


@lru_cache(maxsize=4096)
def extensions(meld: tuple[Card, ...], ace: Ace) -> tuple[Card, ...]:
    """Returns the cards that can be laid off on an arranged meld."""
    if is_set(meld):
        return tuple(card for suit in SUITS if (card := meld[0][0] + suit) not in meld)
    ranks = {card[0] for card in meld}
    suit = meld[0][1]
    return tuple(r + suit for r in RANKS if r not in ranks and _stretch(ranks | {r}, ace))


def melds_in(hand: Collection[Card], ace: Ace) -> list[tuple[Card, ...]]:
    """Returns every meld that can be made from a hand, arranged, overlapping ones included."""
    held = set(hand)
    found: dict[frozenset[Card], tuple[Card, ...]] = {}
    signs = "".join(held)
    for rank in (rank for rank in RANKS if signs.count(rank) >= SMALLEST_MELD):
        same = [rank + suit for suit in SUITS if rank + suit in held]
        for size in range(SMALLEST_MELD, len(same) + 1):
            found.update((frozenset(cards), cards) for cards in combinations(same, size))
    for suit in (suit for suit in SUITS if signs.count(suit) >= SMALLEST_MELD):
        for run in _runs(held, suit, _LINES[ace]):
            found.setdefault(frozenset(run), run)
    return list(found.values())


def _runs(held: set[Card], suit: str, line: str) -> Iterator[tuple[Card, ...]]:
    unbroken: list[Card] = []
    for rank in line:
        if rank + suit not in held:
            unbroken = []
            continue
        unbroken.append(rank + suit)
        for size in range(SMALLEST_MELD, min(len(unbroken), len(RANKS)) + 1):
            yield tuple(unbroken[-size:])
