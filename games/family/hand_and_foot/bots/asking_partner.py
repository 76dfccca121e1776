"""Before a bot goes out, it asks a partner who still holds a large hand."""

from games.family.common.canastas.moves import ASK, Move
from games.family.common.canastas.partners import LARGE_HAND
from games.family.hand_and_foot.judge import is_legal, laying
from games.family.hand_and_foot.plans import takes
from games.family.hand_and_foot.seat_view import SeatView


def partner_size(view: SeatView) -> int:
    partner = view.terms.partner(view.turn.player)
    return 0 if partner is None else view.hand_sizes[partner]


def must_ask(view: SeatView) -> bool:
    return view.in_foot and partner_size(view) >= LARGE_HAND and not view.turn.answer


def ask_or_go_out(view: SeatView, out: Move) -> Move | None:
    """Returns the question or the way out. It is too late to ask after a meld has brought up the
    foot, and going out then waits a turn.
    """
    if not must_ask(view):
        return out
    return ASK if is_legal(view, ASK) else None


def takes_before_asking(view: SeatView) -> list[Move]:
    """Returns the legal takes, except those that would go out before the partner is asked."""
    return [move for move in takes(view) if not must_ask(view) or laying(view, move).left > 1]


def asker_could_go_out(view: SeatView) -> bool:
    """Says whether I, who must answer, am in the foot. If not, a yes could only cost 100."""
    return view.seat is not None and view.is_in_foot(view.seat)
