"""The medium bot melds and goes out as easy does, but minds what it takes, throws and answers."""

from games.family.canasta.bots import easy
from games.family.canasta.bots.answers import says_yes
from games.family.canasta.bots.discards import best_discard
from games.family.canasta.bots.habits import FOR_CANASTA, FOR_SAMBA
from games.family.canasta.judge import laying
from games.family.canasta.melds import canastas_in
from games.family.canasta.plans import take_to_go_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import DRAW, NO, YES, Move, discard


def choose(view: SeatView, seed: int) -> Move:
    habits = FOR_SAMBA if view.terms.variant.sequences else FOR_CANASTA
    if view.turn.phase == "answer":
        return YES if says_yes(view, habits) else NO
    if view.turn.phase == "draw" and (take := take_to_go_out(view, Memory(view).pile)):
        return take
    move = easy.choose(view, seed)
    if move.kind == "take" and _is_no_better_than_a_draw(view, move):
        return DRAW
    if move.kind == "discard":
        return discard(best_discard(view, habits))
    return move


def _is_no_better_than_a_draw(view: SeatView, take: Move) -> bool:
    if not view.stock_size or not view.ours or view.pile_size > view.terms.draws:
        return False
    laid = laying(view, take)
    return laid.whole_pile and canastas_in(laid.melds) == canastas_in(view.ours)
