"""What a seat would see after a move of its own."""

from games.family.canasta.judge import laying
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import Move
from games.family.common.canastas.turns import after_laying, with_take_logged


def view_after(view: SeatView, move: Move) -> SeatView:
    """Returns the view after a meld or a take, with the pile's cards as the seat saw them go by."""
    laid = laying(view, move)
    if move.kind == "meld":
        return after_laying(view, move, laid.melds, laid.kept)
    pile = Memory(view).pile
    size = len(pile) if laid.whole_pile else 1
    gained = tuple(card for card in pile[-size:-1] if card not in view.terms.never_held)
    after = with_take_logged(after_laying(view, move, laid.melds, laid.kept + gained), size)
    rest = pile[:-size]
    return after._replace(
        top=rest[-1] if rest else None, pile_size=len(rest), freezer=None, pile_threes=0
    )
