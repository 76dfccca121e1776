"""All that a hand can lay, by the cards that a player would select for it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, Card, Cards, unnamed
from games.family.common.joker_melds import Meld, readings
from games.family.rummy.judge import Turn

# Each way to lay a whole selection off, in a workable order, by the number of the meld.
Fits: TypeAlias = dict[int, list[tuple[Card, ...]]]


class Plays(NamedTuple):
    """The plays in a hand, keyed by sorted selections. Those with jokers are not all listed."""

    melds: dict[Cards, Meld]
    layoffs: dict[Cards, Fits]
    swaps: dict[Card, list[int]]
    in_melds: frozenset[Card]


@lru_cache(maxsize=256)
def plays_in(turn: Turn) -> Plays:
    """This is cached, because the prompt and every likely selection ask about the same turn."""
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
    """Returns each meld that the cards make. They must be sorted, and in the hand."""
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
