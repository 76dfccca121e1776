"""The hard bot plays for the likeliest eleven, passes what is no help, and minds the opponent."""

from games.family.conquian.bots.evaluation import MoveEvaluator
from games.family.conquian.moves import Move
from games.family.conquian.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    evaluator = MoveEvaluator(view)
    return evaluator.best(evaluator.legal_moves())
