"""Warnings about moves that look like slips."""

from functools import partial

from games.engine.cards import Card
from games.engine.cautions import part_of_meld
from games.engine.melds import SMALLEST_MELD
from games.engine.offers import Aside, Caution
from games.engine.words import say
from games.family.common.canastas.cards import RANK, is_natural
from games.family.common.canastas.cautions import discard_caution, goes_on_a_meld
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay
from games.family.hand_and_foot.judge import is_legal, laying
from games.family.hand_and_foot.seat_view import SeatView

_NEARLY_A_BOOK = 5


def caution_for(view: SeatView, move: Move, aside: Aside) -> Caution | None:
    if move.kind == "discard":
        return discard_caution(view, move.cards[0], aside, partial(_doubt, view))
    return _spoils_a_clean_set(view, move) if move.kind in ("meld", "take") else None


def _spoils_a_clean_set(view: SeatView, move: Move) -> Caution | None:
    """Warns of a wild on a long clean set, once only clean books are lacking."""
    short = view.books_short(view.turn.player)
    if short.dirty or not short.clean:
        return None
    clean = {m.number for m in view.ours if m.kind == "clean" and len(m.cards) >= _NEARLY_A_BOOK}
    laid = laying(view, move)
    for meld in () if laid.brings_up_foot else laid.melds:
        if meld.number in clean and meld.wilds:
            words = say("A wild card makes your %(meld)s dirty, and your side needs %(books)s.")
            return Caution(words.filled(meld=meld.name, books=short.in_words))
    return None


def _doubt(view: SeatView, card: Card) -> Caution | None:
    if not is_natural(card):
        return None
    for meld in sorted(view.ours, key=lambda meld: meld.is_book):
        if meld.rank == card[0]:
            move = Move("meld", (Lay((card,), meld.number),))
            if (legal := is_legal(view, move)) or not meld.is_book:
                return goes_on_a_meld(move, meld.name, is_legal=legal)
    same = [other for other in view.hand if RANK[other] == card[0]]
    return part_of_meld(card, same) if len(same) >= SMALLEST_MELD else None
