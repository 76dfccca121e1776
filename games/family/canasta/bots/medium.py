"""Melds and goes out as the easy bot does, but minds what it takes, throws and answers."""

from games.family.canasta.bots import easy, hard
from games.family.canasta.bots.discards import best_discard
from games.family.canasta.moves import DRAW, Move, discard
from games.family.canasta.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if view.turn.phase == "answer":
        return hard.choose(view, seed)
    move = easy.choose(view, seed)
    if move.kind == "take" and view.stock_size and view.ours and view.pile_size < view.terms.draws:
        return DRAW
    if move.kind == "discard":
        return discard(best_discard(view, hard.weights_for(view), ending=False))
    return move
