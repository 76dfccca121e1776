"""All that a hand can lay, by the cards that a player would select for it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, Card, Cards, unnamed
from games.family.rummy.judge import Turn
from games.family.rummy.melds import Meld, readings

# By meld's number, each way to lay all of a selection off there, in a workable order.
Fits: TypeAlias = dict[int, list[tuple[Card, ...]]]


class Plays(NamedTuple):
    """Each selection is sorted. Those with jokers are too many to list in full."""

    melds: dict[Cards, Meld]
    layoffs: dict[Cards, Fits]
    swaps: dict[Card, list[int]]
    in_melds: frozenset[Card]


@lru_cache(maxsize=256)
def plays_in(turn: Turn) -> Plays:
    """Kept, because the prompt and every likely selection ask about the same turn."""
    melds = {tuple(sorted(map(unnamed, meld))): meld for meld in turn.possible_melds()}
    layoffs: dict[Cards, Fits] = defaultdict(dict)
    for number, order in turn.possible_layoffs([card for card in turn.hand if card != JOKER]):
        layoffs[tuple(sorted(order))][number] = [order]
    swaps = defaultdict(list)
    for number, card in turn.possible_swaps():
        swaps[card].append(number)
    in_melds = frozenset(card for meld in melds for card in meld)
    return Plays(melds, dict(layoffs), dict(swaps), in_melds)


def ways_to_meld(turn: Turn, cards: Cards) -> list[Meld]:
    """Of sorted cards that I hold, as is the next."""
    if JOKER in cards:
        return readings(cards, turn.rules.ace) if len(cards) <= turn.most_to_lay else []
    meld = plays_in(turn).melds.get(cards)
    return [meld] if meld else []


def ways_to_lay_off(turn: Turn, cards: Cards) -> Fits:
    if JOKER not in cards:
        return plays_in(turn).layoffs.get(cards, {})
    fits: Fits = defaultdict(list)
    for number, order in turn.possible_layoffs(cards):
        if len(order) == len(cards):
            fits[number].append(order)
    return dict(fits)
