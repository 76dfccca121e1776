"""Finds the move that is worth the most to the hard bot."""

from games.family.canasta.bots.answers import is_last_round
from games.family.canasta.bots.asking_partner import (
    ask_or_go_out,
    draw_or_pass,
    takes_before_asking,
)
from games.family.canasta.bots.looking_ahead import view_after
from games.family.canasta.bots.match_end import final_lead
from games.family.canasta.bots.turn_search import TurnSearch
from games.family.canasta.bots.values import of_going_out, worth_of
from games.family.canasta.plans import take_to_go_out, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import NO, YES, Move, discard


def best_move(view: SeatView) -> Move:
    if view.turn.phase == "answer":
        return _best(view, [YES, NO])
    if view.turn.phase == "draw":
        take = take_to_go_out(view, Memory(view).pile)
        if take and _is_now_or_never(view, take):
            return take
        return _best(view, [*filter(None, [take]), *takes_before_asking(view), draw_or_pass(view)])
    if len(view.hand) == 1:
        return discard(view.hand[0])
    out = way_out(view)
    if out and view.turn.answer == "yes":
        return out
    if out and _is_now_or_never(view, out):
        return ask_or_go_out(view, out)
    search = TurnSearch(view)
    if out and of_going_out(view, view_after(view, out)) >= search.worth:
        return ask_or_go_out(view, out)
    return search.meld or discard(search.discard)


def _is_now_or_never(view: SeatView, move: Move) -> bool:
    """With no later turn to play for, it goes out, unless that would lose the match."""
    return is_last_round(view) and (final_lead(view, view_after(view, move).ours) or 0) >= 0


def _best(view: SeatView, moves: list[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    return max(dict.fromkeys(moves), key=lambda move: worth_of(view, (move,)))
