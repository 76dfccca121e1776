"""The medium bot plays for the likeliest eleven, but never passes a card that it can use."""

from games.family.conquian.bots.evaluation import MoveEvaluator
from games.family.conquian.judge import uses
from games.family.conquian.moves import Move
from games.family.conquian.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    evaluator = MoveEvaluator(view, wary=False)
    return evaluator.best(uses(view) or evaluator.legal_moves())
