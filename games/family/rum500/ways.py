"""The legal ways to lay cards and to dig, for the offers, the hints and the bots."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from games.engine.cards import JOKER, RANKS, Card, Cards, joker_as, stands_for, unnamed
from games.engine.melds import SMALLEST_MELD, Ace, is_set, stretches
from games.engine.moves import refusal
from games.family.common.groups import Lay
from games.family.common.joker_melds import (
    extensions,
    jokers_in,
    melds_in,
    readings,
    runs_through,
)
from games.family.rum500.judge import Turn
from games.family.rum500.scoring import laid_value


def ways_to_lay(turn: Turn, cards: Cards) -> list[Lay]:
    """Returns every way to lay just these cards of the hand as one group, new melds first."""
    if not cards or Counter(cards) - Counter(turn.hand):
        return []
    ace = turn.rules.ace
    ways = [Lay(meld) for meld in readings(cards, ace)]
    for meld in turn.melds:
        ways += (Lay(named, meld.number) for named in _namings(cards, meld.cards, ace))
    return [lay for lay in ways if not refusal(turn.after_meld, lay)]


def _namings(cards: Cards, meld: Cards, ace: Ace) -> list[Cards]:
    """Returns the cards as they would have to be named on a meld. They may still not fit."""
    if is_set(meld):
        return [cards] if all(card == JOKER or card[0] == meld[0][0] for card in cards) else []
    there = [stands_for(card) for card in meld]
    known = there + [card for card in cards if card != JOKER]
    runs = runs_through(known, len(meld) + len(cards), ace)
    return [tuple(card for card in run if card not in there) for run in runs]


@lru_cache(maxsize=256)
def lays_in(turn: Turn) -> tuple[Lay, ...]:
    """Returns every group that the hand can lay, overlapping ones included.

    To keep them few, a joker in a run stands for no card that is held.
    """
    ace = turn.rules.ace
    lays = [Lay(meld) for meld in melds_in(turn.hand, ace)]
    for meld in turn.melds:
        lays += (Lay(cards, meld.number) for cards in _additions(turn.hand, meld.cards, ace))
    return tuple(lay for lay in dict.fromkeys(lays) if len(lay.cards) <= turn.most_to_lay)


def _additions(hand: Cards, meld: Cards, ace: Ace) -> Iterator[Cards]:
    jokers, wild = hand.count(JOKER), len(jokers_in(meld))
    fitting = [card for card in extensions(meld, ace) if card in hand] + [JOKER] * jokers
    if is_set(meld):  # It has room for one card at most.
        yield from ((card,) for card in fitting if card in extensions(meld, ace))
        return
    there, suit = {stands_for(card)[0] for card in meld}, stands_for(meld[0])[1]
    for size in range(len(meld) + 1, len(RANKS) + 1) if fitting else ():
        for ranks in filter(there.issubset, stretches(size, ace)):
            wanted = [rank + suit for rank in ranks if rank not in there]
            if sum(card not in hand for card in wanted) <= min(jokers, size // 2 - wild):
                yield tuple(card if card in hand else joker_as(card) for card in wanted)


@lru_cache(maxsize=512)
def ways_to_dig(turn: Turn, depth: int) -> tuple[Lay, ...]:
    """Returns the groups with which the pile can be taken to this depth, the best first.

    They are as in `lays_in`, so there is one whenever the dig is legal. The best spends the fewest
    jokers, and then scores the most. To ask about chosen cards, give `ways_to_lay` the turn's
    `holding`.
    """
    if turn.has_picked or not 1 <= depth <= len(turn.pile):
        return ()
    deepest, holding = turn.pile[-depth], turn.holding(depth)
    near = holding._replace(hand=tuple(card for card in holding.hand if _may_meet(card, deepest)))
    near = near.ignoring_final_discard()
    lays = [lay for lay in lays_in(near) if deepest in map(unnamed, lay.cards)]
    lays = [lay for lay in lays if len(lay.cards) <= holding.most_to_lay]
    if deepest == JOKER and not lays:
        lays = _in_place_of_held_cards(holding)
    return tuple(sorted(lays, key=lambda lay: (len(jokers_in(lay.cards)), -points_of(turn, lay))))


def _may_meet(card: Card, other: Card) -> bool:
    return JOKER in (card, other) or card[0] == other[0] or card[1] == other[1]


def _in_place_of_held_cards(turn: Turn) -> list[Lay]:
    """Returns the smallest groups with a joker, for when every card that it could be is held."""
    plain = sorted(set(turn.hand) - {JOKER})
    groups = [(), *combinations(plain, SMALLEST_MELD - 1)]
    return [lay for group in groups for lay in ways_to_lay(turn, (*group, JOKER))]


def fullest(lays: Iterable[Lay]) -> list[Lay]:
    """Leaves out each group that another, in the same place, holds whole with no more jokers."""
    held = [(lay, frozenset(lay.cards), len(jokers_in(lay.cards))) for lay in lays]
    return [
        lay
        for lay, cards, jokers in held
        if not any(o.on == lay.on and cards < more and n == jokers for o, more, n in held)
    ]


def points_of(turn: Turn, lay: Lay) -> int:
    """Returns what a legal group scores."""
    there = () if lay.on is None else turn.melds[lay.on - 1].cards
    return laid_value(lay.cards, there + lay.cards, turn.rules)
