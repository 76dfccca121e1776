"""The medium bot keeps the pairs that can still be filled, and knocks at once."""

from games.family.gin.bots.evaluation import HandEvaluator
from games.family.gin.bots.memory import recall
from games.family.gin.bots.weights import TUNED
from games.family.gin.card_sets import BIT, each, melding_with, set_of
from games.family.gin.choices import after_taking, best_gin, best_knock, decline, takeable
from games.family.gin.deadwood import loose_cards
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if view.stage == "discard":
        return best_knock(view) or discard(min(_evaluator(view).plans(view)).card)
    hand, top = set_of(view.hand), takeable(view)
    if not top or not BIT[top] & melding_with(hand):
        return decline(view)
    taken = after_taking(view, top)
    if best_gin(taken):
        return TAKE
    evaluator = _evaluator(view)
    best = min(evaluator.plans(taken))
    improves = best.cost < evaluator.cost(hand, loose_cards(hand))
    return TAKE if improves and not best.loose & BIT[top] else decline(view)


def _evaluator(view: SeatView) -> HandEvaluator:
    memory = recall(view)
    return HandEvaluator(dict.fromkeys(each(memory.unseen), 1.0), memory.nearness(TUNED), TUNED)
