"""Before a bot goes out, it asks a partner who still holds a large hand."""

from games.family.canasta.judge import is_legal, laying
from games.family.canasta.plans import takes
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.moves import ASK, DRAW, PASS, Move
from games.family.common.canastas.partners import LARGE_HAND


def partner_size(view: SeatView) -> int:
    partner = view.terms.partner(view.turn.player)
    return 0 if partner is None else view.hand_sizes[partner]


def must_ask(view: SeatView) -> bool:
    return partner_size(view) >= LARGE_HAND and not view.turn.answer


def ask_or_go_out(view: SeatView, out: Move) -> Move:
    """Returns the question to the partner if it can still be asked, or else the way out."""
    return ASK if must_ask(view) and is_legal(view, ASK) else out


def takes_before_asking(view: SeatView) -> list[Move]:
    """Returns the legal takes, except those that would go out before the partner is asked."""
    return [move for move in takes(view) if not must_ask(view) or laying(view, move).left > 1]


def draw_or_pass(view: SeatView) -> Move:
    """Returns a draw or a pass, unless the rules force a take."""
    if view.stock_size:
        return DRAW
    return PASS if is_legal(view, PASS) else takes(view)[0]
