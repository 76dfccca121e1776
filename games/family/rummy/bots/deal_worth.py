"""What a deal's result is worth to one seat, in points."""

from math import exp, sqrt

from games.family.rummy.scoring import lowest_wins
from games.family.rummy.seat_view import SeatView

_ORDINARY_DEAL = 25


class DealWorth:
    """With two players, points are worth how far they move the chance of winning the match."""

    def __init__(self, view: SeatView) -> None:
        length, totals, _ = view.standing
        self._rooms = None
        if len(totals) == 2 and length.target and view.seat is not None:
            # What I can lose before the match is lost, and then the same for them.
            rooms = length.target - totals[view.seat], length.target - totals[1 - view.seat]
            self._rooms = rooms if lowest_wins(view.rules) else (rooms[1], rooms[0])
            mine, theirs = self._rooms
            self._now = _chance(mine, theirs)
            swing = _chance(mine, theirs - _ORDINARY_DEAL) - _chance(mine - _ORDINARY_DEAL, theirs)
            self._points = 2 * _ORDINARY_DEAL / max(swing, 1e-6)

    def worth(self, mine: float, theirs: float) -> float:
        """Values my being caught with `mine` points, and each opponent with `theirs`."""
        if not self._rooms:
            return theirs - mine
        return self._points * (_chance(self._rooms[0] - mine, self._rooms[1] - theirs) - self._now)


def _chance(my_room: float, their_room: float) -> float:
    """Estimates the chance of winning the match. Even one point needs a deal to be won."""
    if min(my_room, their_room) <= 0:
        return float(my_room > their_room)
    return 1 / (1 + exp(0.2 * (their_room - my_room) / sqrt(my_room + their_room + 60)))
