"""Acts on the matches that fall due: bots' turns, clocks, deals, breaks and requests.

Every server runs a ticker. They claim matches in the database, so any number can run or die.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import TypeAlias

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.background import bot_moves
from games.background.processes import Stopping
from games.exceptions import Stale
from games.models import Mover
from games.models.table import Table
from games.selectors.tables import get_table
from games.selectors.turns import next_due
from games.services import breaks, dealing, outages, play, takebacks, upkeep
from games.services.changes import refresh
from games.services.upkeep import Clock

logger = logging.getLogger(__name__)

BotsTurn: TypeAlias = Callable[[Table, Clock], object]

TICK_SECONDS = 1 / 3
# A longer gap between ticks means that the site, or its database, was not there to play on.
OUTAGE = timedelta(seconds=5)
_LONGEST_TICK = timedelta(seconds=0.5)
_SOON = timedelta(minutes=1)


def tick(clock: Clock, on_bots_turn: BotsTurn = bot_moves.play_move) -> bool:
    """Acts on the matches that are due, and says whether there was any."""
    worked, began_at = False, clock()
    for code in upkeep.claim_due(clock=clock):
        worked = True
        with sparing_other_matches():
            table = get_table(code)
            mover = play.automatic_mover(table, clock())
            if table.pause:
                breaks.end_if_due(code=code, now=clock())
            elif table.takeback_request.has_lapsed(clock()):
                takebacks.lapse(code=code, now=clock())
            elif table.is_between_deals:
                dealing.deal_when_due(code=code, version=table.version, now=clock())
            elif mover is None:
                refresh(code=code, now=clock())
            elif mover == Mover.CLOCK:
                bot_moves.finish_late_turn(table, clock)
            else:
                on_bots_turn(table, clock)
        # With no heartbeat meanwhile, a long tick would look like an outage.
        if clock() - began_at > _LONGEST_TICK:
            break
    return worked


@contextmanager
def sparing_other_matches() -> Iterator[None]:
    try:
        yield
    except Stale:
        pass  # Whoever got there first has set when the match is next due.
    except (OperationalError, InterfaceError, Stopping):
        raise
    except Exception:
        logger.exception("A match failed in the ticker, and will be tried again.")


class Ticker:
    """Ticks, and notices when it has not been able to, or the system clock has been set back."""

    def __init__(self, on_bots_turn: BotsTurn = bot_moves.play_move) -> None:
        self._on_bots_turn = on_bots_turn
        self._last_tick: datetime | None = None
        self._last_beat: datetime | None = None
        self.has_work_soon = False

    def step(self, clock: Clock = timezone.now) -> float:
        """Returns the seconds until it should step again."""
        last_tick, self._last_tick = self._last_tick, None
        if last_tick is None or abs(clock() - last_tick) > OUTAGE:
            outages.recover(clock=clock)
        now, due_at = clock(), next_due()
        interval = outages.beat_interval(due_at, now)
        # With nothing due, an idle site writes nothing.
        if due_at and (self._last_beat is None or abs(now - self._last_beat) >= interval):
            outages.note_running(now=now)
            self._last_beat = now
        self.has_work_soon = due_at is not None and due_at - now < _SOON
        rest = min((due_at - now).total_seconds(), TICK_SECONDS) if due_at else TICK_SECONDS
        if rest <= 0:
            tick(clock, self._on_bots_turn)
        self._last_tick = now
        return max(rest, 0)
