"""The medium bot arranges its hand well, counts cards, and lays all it can."""

from collections.abc import Mapping
from random import Random

from games.engine.cards import Card
from games.family.rummy.bots.arrangements import after_taking, all_but
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.bots.hand_analysis import (
    HandAnalyser,
    HandAnalysis,
    brings_a_joker,
    chance_of_pairs,
    melds_more,
    throwable,
)
from games.family.rummy.bots.layoffs import first_swap, layoff_of
from games.family.rummy.bots.memory import copies_in_play, recall
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView

# Costs are in turns. These are what a typical hand needs to go out, by its loose cards, from 0.
_TURNS = (0, 4.3, 5.1, 7.2, 9.9, 12.0)
_TURNS_PER_EXTRA_CARD = 4.7
_PACE = 2.1  # The cards that a turn offers, counting the pile.
_DRIFT = 0.18  # The chance that a turn with no out reshapes the hand into a typical one.
_PROSPECT = 0.17  # The worth of each live pair that a loose card could meld with.
_POINT = 0.12  # The cost of a loose point.


def choose(view: SeatView, seed: int) -> Move:
    if line := way_out(view):
        return line[0]
    if not view.has_drawn:
        taken = after_taking(view).my_turn
        return TAKE if brings_a_joker(taken) or melds_more(taken) else DRAW
    turn = view.my_turn
    if swap := first_swap(turn):
        return swap
    analyser, live = HandAnalyser(turn), copies_in_play(recall(view))
    # Rounded, so that the seed settles a tie and not the last digit of a sum.
    costs = {card: round(_cost(analyser.without(card), live, view), 6) for card in throwable(turn)}
    lowest = min(costs.values())
    discard = Random(seed).choice([card for card in costs if costs[card] == lowest])
    lays = all_but(discard, turn)
    return lays[0] if lays else layoff_of(discard, turn) or Move("discard", (discard,))


def _cost(analysis: HandAnalysis, live: Mapping[Card, float], view: SeatView) -> float:
    """Returns the wait for the first out, plus the turns that a hand like the one it leaves will
    need.
    """
    per_card = _PACE / (1 + sum(live.values()))
    chance = _DRIFT
    turns = 1 + chance * _turns_for(len(analysis.loose))
    for card, left in analysis.outs.items():
        chance += per_card * live[card]
        turns += per_card * live[card] * _turns_for(left)
    prospects = sum(chance_of_pairs(card, live, view.rules.ace) for card in analysis.loose)
    # Until I have opened, high cards help as much as they risk.
    points = 0 if view.opening else hand_value(analysis.loose, view.rules)
    return turns / chance + _POINT * points - _PROSPECT * prospects


def _turns_for(loose: int) -> float:
    listed = min(loose, len(_TURNS) - 1)
    return _TURNS[listed] + (loose - listed) * _TURNS_PER_EXTRA_CARD
