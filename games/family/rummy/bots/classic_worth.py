"""What a deal's result is worth to one of three or more, who plays for first place."""

from functools import lru_cache
from math import exp, sqrt

from games.family.rummy.bots.deal_worth import DealWorth
from games.family.rummy.scoring import lowest_wins
from games.family.rummy.seat_view import SeatView

# Points count for this share, and the whole match for so many more.
POINTS_SHARE, MATCH_POINTS = 0.5, 75
# A lead may well be lost if it is this many times the root of the points still to be played for,
# counting a last deal that runs past the target.
SPREAD, LAST_DEAL = 2.7, 30


class ClassicWorth(DealWorth):
    """Where penalties mount to a target, points count partly by how far they move the match."""

    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
        length, totals, _ = view.standing
        # What I can lose before the match ends, and then the same for each opponent.
        self._all_rooms: list[int] = []
        self.chance = 1 / len(totals)  # Of winning the match.
        if length.target and lowest_wins(view.rules):
            from_mine = totals[view.turn :] + totals[: view.turn]
            self._all_rooms = [length.target - total for total in from_mine]
            self.chance = _chance(0, 0, *self._all_rooms)

    def worth(self, mine: float, theirs: float) -> float:
        points = super().worth(mine, theirs)
        if not self._all_rooms:
            return points
        moved = _chance(mine, theirs, *self._all_rooms) - self.chance
        return POINTS_SHARE * points + MATCH_POINTS * moved


@lru_cache(maxsize=1024)
def _chance(mine: float, theirs: float, my_room: int, *their_rooms: int) -> float:
    """Estimates the chance of the lowest total, once we are caught with these points."""
    rooms = [my_room - mine, *(room - theirs for room in their_rooms)]
    if min(rooms) <= 0:
        return (rooms[0] == max(rooms)) / rooms.count(max(rooms))
    spread = SPREAD * sqrt(min(rooms) + LAST_DEAL)
    return 1 / sum([exp((room - rooms[0]) / spread) for room in rooms])
