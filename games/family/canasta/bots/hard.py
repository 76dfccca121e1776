"""The hard bot counts cards, fights for the pile, and chooses when to go out."""

from collections import Counter

from games.family.canasta.bots.asking_partner import (
    ask_or_go_out,
    draw_or_pass,
    takes_before_asking,
)
from games.family.canasta.bots.discards import best_discard
from games.family.canasta.bots.melding import best_meld, is_ending
from games.family.canasta.bots.weights import FOR_CANASTA, FOR_SAMBA, Weights
from games.family.canasta.bots.when_to_go_out import wants_out
from games.family.canasta.judge import LayResult, laying
from games.family.canasta.melds import canastas_in
from games.family.canasta.plans import take_to_go_out, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, WILDS
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import NO, YES, Move, discard
from games.family.common.canastas.turns import next_seat


def weights_for(view: SeatView) -> Weights:
    return FOR_SAMBA if view.terms.variant.sequences else FOR_CANASTA


def choose(view: SeatView, seed: int, weights: Weights | None = None) -> Move:
    w = weights or weights_for(view)
    if view.turn.phase == "answer":
        return YES if wants_out(view, w, None) else NO
    if view.turn.phase == "draw":
        take = take_to_go_out(view, Memory(view).pile)
        if take and (laying(view, take).left > 1 or wants_out(view, w, take)):
            return take
        worth = (move for move in takes_before_asking(view) if _is_worth_taking(view, w, move))
        return next(worth, None) or draw_or_pass(view)
    out = way_out(view)
    wanted = out and (view.turn.answer == "yes" or len(view.hand) == 1 or wants_out(view, w, out))
    if out and wanted:
        return ask_or_go_out(view, out)
    ending = is_ending(view, w)
    return best_meld(view, w, ending) or discard(best_discard(view, w, ending))


def _is_worth_taking(view: SeatView, w: Weights, take: Move) -> bool:
    laid = laying(view, take)
    if laid.left < 2:
        return wants_out(view, w, take)
    return not laid.whole_pile or urge_to_take(view, w, take, laid) > 0


def urge_to_take(view: SeatView, w: Weights, take: Move, laid: LayResult) -> float:
    """Returns how much better the whole pile looks than a draw, for a take that stays in."""
    wilds = sum(card in WILDS for card in take.cards)
    wish = w.take - w.take_pair * (len(take.cards) - wilds) / 2 - w.take_short_hand / laid.left
    wish -= w.take_wild * wilds * (not view.minimum)
    wish += w.take_canasta * (canastas_in(laid.melds) - canastas_in(view.ours))
    wish += w.take_opening * (not view.ours)
    wish += w.take_ready * (not view.canastas_short(view.turn.player))
    return wish + _pile_worth(view, w, laid)


def _pile_worth(view: SeatView, w: Weights, laid: LayResult) -> float:
    pile, ready = Memory(view).pile, not view.canastas_short(view.turn.player)
    held = Counter(RANK[card] for card in (*laid.kept, *pile))
    ours = {meld.rank: meld for meld in laid.melds}
    theirs = {meld.rank for meld in view.melds_of(next_seat(view)) if not meld.is_canasta}
    worth = 0.0
    for card in pile:
        rank = RANK[card]
        worth += w.take_card + w.take_theirs * (rank in theirs)
        if card in WILDS or rank in ours:
            worth += w.take_ours * (card in WILDS or not ours[rank].is_canasta)
        else:
            worth += w.take_match if held[rank] > 1 else -w.take_slows * ready
    return worth
