"""A sound family player: it arranges its hand well, counts cards, and lays all it can."""

from games.engine.cards import Card
from games.family.rummy.bots.arrangements import after_taking, way_out
from games.family.rummy.bots.card_sets import cards_in
from games.family.rummy.bots.evaluation import Plan, best_plan, lays_more_with, plans
from games.family.rummy.bots.memory import cards_in_play, recall
from games.family.rummy.bots.weights import MEDIUM
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if line := way_out(view):
        return line[0]
    if not view.has_drawn and view.top_discard:
        return TAKE if lays_more_with(view.top_discard, _plans(after_taking(view))) else DRAW
    plan = best_plan(view, _plans(view), seed)
    return plan.lays[0] if plan.lays else plan.throw


def _plans(view: SeatView) -> dict[Card, Plan]:
    live = dict.fromkeys(cards_in(cards_in_play(recall(view))), 1.0)
    return plans(view, live, MEDIUM, MEDIUM.point)
