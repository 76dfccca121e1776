"""What the table cheers: each canasta and samba."""

from games.engine.board import meld_spot
from games.engine.moments import Moment
from games.engine.scoring import seats_by_side
from games.engine.words import say
from games.family.canasta.seat_view import SeatView

_CALLS = {"natural": say("Natural canasta!"), "mixed": say("Canasta!"), "samba": say("Samba!")}


def moments(view: SeatView) -> list[Moment]:
    return [
        Moment(str(meld.number), _CALLS[meld.finish], seats, meld.name, meld_spot(meld.number))
        for side, seats in zip(view.sides, seats_by_side(view.terms.sides), strict=True)
        for meld in side.melds
        if meld.is_canasta
    ]
