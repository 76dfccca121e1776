"""The hard bot makes the move of the highest value."""

from games.family.common.canastas.moves import DRAW, Move
from games.family.hand_and_foot.bots.values import Values
from games.family.hand_and_foot.bots.weights import TUNED, Weights
from games.family.hand_and_foot.plans import take_drafts
from games.family.hand_and_foot.seat_view import SeatView


def choose(view: SeatView, seed: int, weights: Weights = TUNED) -> Move:
    if view.turn.phase == "draw" and not any(take_drafts(view)):
        return DRAW
    return Values(view, weights).best().move
