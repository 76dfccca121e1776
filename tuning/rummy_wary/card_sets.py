"""Sets of cards as bits of an integer: quick to combine, and always visited in one order."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from games.engine.cards import PACK, Card
from games.engine.melds import SMALLEST_MELD, Ace, arrange, extensions, melds_in

CardSet: TypeAlias = int

BIT: dict[Card, CardSet] = {card: 1 << place for place, card in enumerate(PACK)}
WHOLE_PACK: CardSet = (1 << len(PACK)) - 1


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= BIT[card]
    return found


def cards_in(cards: CardSet) -> list[Card]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(PACK[lowest.bit_length() - 1])
        cards ^= lowest
    return found


@cache
def short_melds(ace: Ace) -> tuple[CardSet, ...]:
    """Returns every meld that cannot be laid as two."""
    return tuple(set_of(meld) for meld in melds_in(PACK, ace) if len(meld) < 2 * SMALLEST_MELD)


@lru_cache(maxsize=4096)
def short_layoffs(meld: tuple[Card, ...], ace: Ace) -> tuple[CardSet, ...]:
    """Returns each card that fits a meld, alone and with the card after it. Three are a meld
    anyway.
    """
    fitting = extensions(meld, ace)
    return tuple(
        set_of((card, following))
        for card in fitting
        for following in (card, *extensions(arrange((*meld, card), ace), ace))
        if following == card or following not in fitting
    )


@cache
def melding_pairs(card: Card, ace: Ace) -> tuple[tuple[Card, ...], ...]:
    """Returns every two cards that make a meld with this one."""
    return tuple(
        tuple(cards_in(meld ^ BIT[card]))
        for meld in short_melds(ace)
        if meld & BIT[card] and meld.bit_count() == SMALLEST_MELD
    )


@cache
def partners(card: Card, ace: Ace) -> CardSet:
    """Returns the cards that, with this one, are one short of a meld."""
    return set_of(other for pair in melding_pairs(card, ace) for other in pair)
