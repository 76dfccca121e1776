"""Melds as the easy bot does, but minds what it throws, and thinks before it answers."""

from games.family.canasta.bots import easy, hard
from games.family.canasta.bots.discards import best_discard
from games.family.canasta.moves import Move, discard
from games.family.canasta.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if view.turn.phase == "answer":
        return hard.choose(view, seed)
    move = easy.choose(view, seed)
    if move.kind == "discard":
        return discard(best_discard(view, hard.weights_for(view), ending=False))
    return move
