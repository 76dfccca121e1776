"""The medium bot keeps the pairs that can still be filled, and knocks at once."""

from math import exp, inf
from typing import NamedTuple

from games.engine.cards import Card
from games.family.common.bits import each
from games.family.gin.bots.memory import Memory, recall
from games.family.gin.card_sets import (
    BIT,
    VALUE,
    CardSet,
    extending,
    in_live_pairs,
    melding_with,
    set_of,
    value_of,
)
from games.family.gin.choices import after_taking, best_gin, best_knock, decline, takeable
from games.family.gin.deadwood import loose_cards
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.options import USUAL_LIMIT
from games.family.gin.seat_view import SeatView

# What a hand costs, in numbers set by hand. Each pair is early in a deal, and then late.
_DEADWOOD, _FIRST_TEN, _LOOSE_CARD = (0.5, 2), (-0.25, 0.5), (7, 6)
_OUT, _PAIRED_POINT = (-2.5, -2), (-0.2, 0)
_LAST_PAIR_OUT, _LAST_CARD_OUT = -7, -2
# The odds that the opponent is near knocking, as logarithms.
_NEAR, _PER_TURN, _PER_CARD_TAKEN, _PER_POINT_LOWER = -2.5, 1 / 3, 1.5, 1.25
_HIGHEST_VALUE = 10


class _Plan(NamedTuple):
    cost: float
    card: Card  # The discard.
    loose: CardSet


def choose(view: SeatView, seed: int) -> Move:
    if view.stage == "discard":
        return best_knock(view) or discard(_best_plan(view, recall(view)).card)
    hand, top = set_of(view.hand), takeable(view)
    if not top or not BIT[top] & melding_with(hand):
        return decline(view)
    taken = after_taking(view, top)
    if best_gin(taken):
        return TAKE
    memory = recall(view)
    best = _best_plan(taken, memory)
    improves = best.cost < _cost(hand, loose_cards(hand), memory.unseen, _nearness(memory))
    return TAKE if improves and not best.loose & BIT[top] else decline(view)


def _best_plan(view: SeatView, memory: Memory) -> _Plan:
    hand, nearness, plans = set_of(view.hand), _nearness(memory), []
    for card in view.throwable:
        kept = hand ^ BIT[card]
        loose = loose_cards(kept)
        plans.append(_Plan(_cost(kept, loose, memory.unseen, nearness), card, loose))
    return min(plans)


def _nearness(memory: Memory) -> float:
    """Returns how near the opponent seems to knocking, from 0 to 1."""
    lowest = min((VALUE[card] for card in each(memory.thrown)), default=_HIGHEST_VALUE)
    odds = (
        _NEAR
        + _PER_TURN * memory.turns
        + _PER_CARD_TAKEN * memory.taken.bit_count()
        + _PER_POINT_LOWER * (_HIGHEST_VALUE - lowest)
    )
    return 1 / (1 + exp(-odds))


def _cost(hand: CardSet, loose: CardSet, unseen: CardSet, nearness: float) -> float:
    def blend(early: float, late: float) -> float:
        return early + (late - early) * nearness

    if not loose:
        return -inf
    count, deadwood = loose.bit_count(), value_of(loose)
    cost = (
        blend(*_DEADWOOD) * deadwood
        + blend(*_FIRST_TEN) * min(deadwood, USUAL_LIMIT)
        + blend(*_LOOSE_CARD) * count
    )
    if count == 1:
        return cost + _LAST_CARD_OUT * (extending(hand ^ loose) & unseen).bit_count()
    out = blend(*_OUT) + (_LAST_PAIR_OUT if count <= 3 else 0)
    cost += out * (melding_with(loose) & unseen).bit_count()
    return cost + blend(*_PAIRED_POINT) * value_of(in_live_pairs(loose, unseen))
