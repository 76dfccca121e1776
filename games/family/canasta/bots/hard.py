"""Counts cards, fights for the pile, and chooses when to go out."""

from games.family.canasta.bots.discards import best_discard
from games.family.canasta.bots.manners import going_out, polite_takes, without_the_pile
from games.family.canasta.bots.melding import best_meld, is_ending
from games.family.canasta.bots.timing import wants_out
from games.family.canasta.bots.weights import FOR_CANASTA, FOR_SAMBA, Weights
from games.family.canasta.cards import WILDS
from games.family.canasta.judge import laying
from games.family.canasta.melds import canastas_in
from games.family.canasta.moves import NO, YES, Move, discard
from games.family.canasta.plans import way_out
from games.family.canasta.seat_view import SeatView


def weights_for(view: SeatView) -> Weights:
    return FOR_SAMBA if view.terms.variant.sequences else FOR_CANASTA


def choose(view: SeatView, seed: int, weights: Weights | None = None) -> Move:
    w = weights or weights_for(view)
    if view.turn.phase == "answer":
        return YES if wants_out(view, w, None) else NO
    if view.turn.phase == "draw":
        worth = (move for move in polite_takes(view) if _is_worth_taking(view, w, move))
        return next(worth, None) or without_the_pile(view)
    out = way_out(view)
    wanted = out and (view.turn.answer == "yes" or len(view.hand) == 1 or wants_out(view, w, out))
    if out and wanted and (move := going_out(view, out)):
        return move
    ending = is_ending(view, w)
    return best_meld(view, w, ending) or discard(best_discard(view, w, ending))


def _is_worth_taking(view: SeatView, w: Weights, take: Move) -> bool:
    laid = laying(view, take)
    if laid.left < 2:
        return wants_out(view, w, take)
    if not laid.whole_pile or canastas_in(laid.melds) > canastas_in(view.ours):
        return True
    wilds = sum(card in WILDS for card in take.cards)
    wish = w.take + w.take_card * view.pile_size - w.take_pair * (len(take.cards) - wilds) / 2
    return wish - w.take_wild * wilds * (not view.minimum) - w.take_short_hand / laid.left > 0
