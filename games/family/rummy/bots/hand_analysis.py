"""Finds the cards that a hand has yet to meld, and the draws that would help it."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from games.engine.cards import JOKER, PACK, RANKS, SUITS, Card, unnamed
from games.engine.melds import SMALLEST_MELD, Ace, melds_in
from games.family.common.joker_melds import Meld, arrange, extensions
from games.family.rummy.bots.arrangements import arranger
from games.family.rummy.bots.card_sets import (
    ANY,
    ONE,
    OVERDRAWN,
    CardSet,
    any_of,
    cards_in,
    melding_pairs,
    set_of,
)
from games.family.rummy.bots.layoffs import fitting_cards, layoffs, swappable_cards
from games.family.rummy.judge import Turn

# Every meld lies within one suit or one rank.
_FAMILIES = [any_of(card for card in PACK if sign in card) for sign in SUITS + RANKS]


class HandAnalysis(NamedTuple):
    loose: tuple[Card, ...]  # What the best arrangement leaves over, but for jokers.
    outs: dict[Card, int]  # Each card that would leave fewer after a discard, and how many.


class _NearMeld(NamedTuple):
    """Cards of mine that any one of the outs would let me lay."""

    cards: CardSet
    outs: tuple[Card, ...]


class HandAnalyser:
    """Analyses one hand, with or without a discard."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._mine = turn, arranger(turn)
        self._near = list(_near_melds(turn, self._mine.hand))

    def loose_count(self, discard: Card | None) -> int:
        return self._mine.loose_count(self._kept(discard))

    def without(self, discard: Card | None) -> HandAnalysis:
        kept, mine = self._kept(discard), self._mine
        loose = tuple(cards_in(kept - mine.best(kept).cards & ~ANY[JOKER]))
        fewest = 0 if self._turn.rules.final_discard else -1
        helping = []
        for near in self._near:
            if (rest := kept - near.cards) & OVERDRAWN:
                continue
            left = mine.loose_count(rest) - 1
            if fewest <= left < len(loose):
                helping.append((max(left, 0), near.outs))
        outs = {card: left for left, cards in sorted(helping, reverse=True) for card in cards}
        return HandAnalysis(loose, outs)

    def _kept(self, discard: Card | None) -> CardSet:
        return self._mine.hand - (ONE[discard] if discard else 0)


def throwable(turn: Turn) -> list[Card]:
    """Returns the discards worth weighing.

    While there is another, that leaves out jokers, lay-offs, the card just taken, and cards that
    are needed to open.
    """
    cards = list(dict.fromkeys(turn.possible_discards()))
    fitting = fitting_cards(turn) if turn.may_lay_off else ()
    needed = _needed_to_open(turn) if turn.opening else []
    for kept in ([JOKER], needed, [turn.picked] * turn.took, swappable_cards(turn), fitting):
        cards = [card for card in cards if card not in kept] or cards
    return cards


def _needed_to_open(turn: Turn) -> list[Card]:
    """Returns the cards without which the hand could no longer open."""
    mine = arranger(turn)
    melds = [group for group in mine.best_now(mine.hand).groups if not group.meld]
    points = sum(meld.opening for meld in melds)
    vital = sum(meld.cards for meld in melds if points - meld.opening < turn.opening)
    return [card for card in cards_in(vital) if not mine.best_now(mine.hand - ONE[card]).size]


def brings_a_joker(taken: Turn) -> bool:
    """Says whether the card just taken is a joker, or can be swapped for one."""
    return taken.picked in (JOKER, *(card for _, card in taken.possible_swaps()))


def melds_more(taken: Turn) -> bool:
    """Says whether keeping the card just taken can leave fewer loose cards than I had."""
    mine = arranger(taken)
    loose = {card: mine.loose_count(mine.hand - ONE[card]) for card in taken.hand}
    return taken.picked in loose and min(loose.values()) < loose[taken.picked]


def chance_of_pairs(card: Card, chances: Mapping[Card, float], ace: Ace) -> float:
    """Returns the expected number of pairs that meld with a card, given each card's own chance."""
    return sum([chances[first] * chances[second] for first, second in melding_pairs(ace)[card]])


def _near_melds(turn: Turn, hand: CardSet) -> Iterator[_NearMeld]:
    jokers, ace = turn.hand.count(JOKER), turn.rules.ace
    for family in _FAMILIES:
        if held := hand & family:
            yield from _near_new_melds(family, held, jokers, ace)
    for meld in turn.melds:
        yield from _near_layoffs(meld.cards, (), ace)
        for order in layoffs(hand, meld.cards, ace).values():
            yield from _near_layoffs(meld.cards, order, ace)
        for card, following in _next_two(meld.cards, ace):
            if hand & ANY[following]:
                yield _NearMeld(ONE[following], (card, JOKER))


@lru_cache(maxsize=8192)
def _near_new_melds(family: CardSet, held: CardSet, jokers: int, ace: Ace) -> list[_NearMeld]:
    outs: dict[CardSet, dict[Card, None]] = {}
    for meld in _short_melds(family, ace):
        missing = [card for card in meld if not held & ANY[card]]
        wild, most = len(missing) - 1, len(meld) // 2
        if 0 <= wild <= min(jokers, most):
            cards = set_of(meld) - set_of(missing) + wild * ONE[JOKER]
            helping = missing + [JOKER] * (wild < most)
            outs.setdefault(cards, {}).update(dict.fromkeys(helping))
    return [_NearMeld(cards, tuple(each)) for cards, each in outs.items()]


@cache
def _short_melds(family: CardSet, ace: Ace) -> list[Meld]:
    """Returns the melds that cannot be split into two."""
    cards = [card for card in PACK if family & ANY[card]]
    return [meld for meld in melds_in(cards, ace) if len(meld) < 2 * SMALLEST_MELD]


@lru_cache(maxsize=2048)
def _near_layoffs(meld: Meld, order: tuple[Card, ...], ace: Ace) -> tuple[_NearMeld, ...]:
    outs = tuple(dict.fromkeys(map(unnamed, extensions(arrange((*meld, *order), ace), ace))))
    return (_NearMeld(set_of(map(unnamed, order)), outs),) if outs else ()


@lru_cache(maxsize=2048)
def _next_two(meld: Meld, ace: Ace) -> list[tuple[Card, Card]]:
    """Returns each card that fits a run, with the one that would fit only after it."""
    fitting = extensions(meld, ace)
    return [
        (card, following)
        for card in fitting
        if card in PACK
        for following in extensions(arrange((*meld, card), ace), ace)
        if following in PACK and following not in fitting
    ]
