"""Finds who keeps beating a level of bot, from their latest few matches alone."""

from typing import NamedTuple

from games.engine.bots import LEVELS
from games.engine.game import AnyGame
from games.family import GAMES
from games.models import Seat
from games.selectors.history import RESULTS

WINS_IN_A_ROW = 3


class NextLevel(NamedTuple):
    game: AnyGame
    level: str
    opponents: int  # The other seats at the latest match.
    match_id: int  # The latest.


def next_level(user_id: int, game: str) -> NextLevel | None:
    """Returns the level above the weakest bot that they beat, if their latest were all wins."""
    mine = Seat.objects.filter(user=user_id, game=game, with_bots=True, match__counted=True)
    placed = mine.filter(finished_at__isnull=False, place__isnull=False).order_by("-finished_at")
    latest = placed.annotate(won=RESULTS["won"]).values_list("match", "side", "won")
    sides = {match: side for match, side, won in latest[:WINS_IN_A_ROW] if won}
    if len(sides) < WINS_IN_A_ROW:
        return None
    seats = list(Seat.objects.filter(match__in=sides).values_list("match", "side", "bot"))
    beaten = [LEVELS.index(bot) for match, side, bot in seats if bot and side != sides[match]]
    above = min(beaten, default=len(LEVELS)) + 1
    if above >= len(LEVELS):
        return None
    last = next(iter(sides))
    return NextLevel(GAMES[game], LEVELS[above], sum(seat[0] == last for seat in seats) - 1, last)
