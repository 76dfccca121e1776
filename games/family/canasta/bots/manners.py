"""What every bot owes its partner."""

from games.family.canasta.judge import is_legal, laying
from games.family.canasta.moves import ASK, DRAW, PASS, Move
from games.family.canasta.plans import takes
from games.family.canasta.seat_view import SeatView

LARGE_HAND = 4


def partner_size(view: SeatView) -> int:
    partner = view.terms.partner(view.turn.player)
    return 0 if partner is None else view.hand_sizes[partner]


def must_ask(view: SeatView) -> bool:
    return partner_size(view) >= LARGE_HAND and not view.turn.answer


def going_out(view: SeatView, out: Move) -> Move:
    """The way out, or first the question, unless it is too late to ask."""
    return ASK if must_ask(view) and is_legal(view, ASK) else out


def polite_takes(view: SeatView) -> list[Move]:
    """Without those that would go out before the partner could be asked."""
    return [move for move in takes(view) if not must_ask(view) or laying(view, move).left > 1]


def without_the_pile(view: SeatView) -> Move:
    """A draw or a pass, unless the rules force a take."""
    if view.stock_size:
        return DRAW
    return PASS if is_legal(view, PASS) else takes(view)[0]
