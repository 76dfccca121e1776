"""Does what falls due: bots' turns, expired clocks, pauses between deals, and upkeep.

Every server runs one. They claim work from the database, so any number can run and any can die.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games import broadcast, sockets, thinking
from games.bots.levels import choose_move
from games.models import Mover
from games.refusals import Stale
from games.selectors.tables import get_table
from games.services import dealing, play, presence, upkeep
from games.services.changes import refresh
from games.threads import DatabaseThreads, drop_dead_connections

logger = logging.getLogger(__name__)

STAND_IN_LEVEL = "medium"
_TICK_SECONDS = 1 / 3
_SWEEP_SECONDS = 5
_SWEEP_SECONDS_WITHOUT_PUSHES = 0.5
_CLEAR_UP_SECONDS = 3600
# After a start, pages get this long to come back. It ends before the shortest clock can.
_RECONNECTING_SECONDS = 20
# A longer gap between ticks means that the site, or its database, was not there to play on.
OUTAGE = timedelta(seconds=5)
_STALLED_SECONDS = 30

_ticked_at: float | None = None


def tick(now: datetime) -> bool:
    """Acts on every match that is due, and says whether there was any."""
    worked = False
    for code in upkeep.claim_due(now=now):
        worked = True
        try:
            _advance(code, now)
        except Stale:
            pass  # Whoever got there first has set when the match is next due.
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("A match failed in the ticker, and will be tried again.")
    return worked


def _advance(code: str, now: datetime) -> None:
    table = get_table(code)
    if table.is_between_deals:
        dealing.end_pause(code=code, version=table.version, now=now)
        return
    if play.automatic_mover(table, now) is None:
        refresh(code=code, now=now)
        return
    while (player := table.on_turn) and (view := table.view(player.position)):
        level = player.bot or STAND_IN_LEVEL
        move = thinking.for_moves.think(choose_move, level, view, table.version)
        table = play.move_as_bot(code=code, text=str(move), version=table.version, now=now)
        # Bots pause between moves, but a turn that is out of time is finished at once.
        if play.automatic_mover(table, now) != Mover.CLOCK:
            return


class Ticker:
    """Ticks, and notices when it has not been able to."""

    def __init__(self) -> None:
        self._last_tick: datetime | None = None

    def step(self, clock: Callable[[], datetime] = timezone.now) -> bool:
        last_tick, self._last_tick = self._last_tick, None
        if last_tick is None or clock() - last_tick > OUTAGE:
            upkeep.restart_clocks(now=clock())
        worked = tick(clock())
        self._last_tick = clock()
        return worked


def is_running() -> bool:
    return _ticked_at is not None and time.monotonic() - _ticked_at < _STALLED_SECONDS


async def run() -> None:
    broadcast.send_from(asyncio.get_running_loop())
    ticks, chores = DatabaseThreads("ticker"), DatabaseThreads("upkeep")
    ticker, started_at = Ticker(), time.monotonic()

    async def keep_time() -> None:
        global _ticked_at
        worked = True
        while worked:
            _ticked_at = time.monotonic()
            worked = await ticks.run(ticker.step)

    async def sweep() -> None:
        await sockets.vouch_for_seats(chores)
        await sockets.make_up_for_lost_pushes(chores)
        if time.monotonic() - started_at > _RECONNECTING_SECONDS:
            await chores.run(presence.mark_away, now=timezone.now())

    async def stand_in_for_redis() -> None:
        if broadcast.is_losing_pushes():
            await sockets.make_up_for_lost_pushes(chores)

    try:
        await asyncio.gather(
            _repeat(keep_time, _TICK_SECONDS),
            _repeat(sweep, _SWEEP_SECONDS),
            _repeat(stand_in_for_redis, _SWEEP_SECONDS_WITHOUT_PUSHES),
            _repeat(lambda: chores.run(upkeep.clear_up, now=timezone.now()), _CLEAR_UP_SECONDS),
        )
    finally:
        await asyncio.gather(ticks.finish(), chores.finish())


async def _repeat(work: Callable[[], Awaitable[Any]], seconds: float) -> None:
    while True:
        try:
            await work()
        except (OperationalError, InterfaceError) as error:
            logger.error("The ticker could not use the database: %s", error)
            await asyncio.to_thread(drop_dead_connections)
        except Exception:
            logger.exception("The ticker failed, and will try again.")
        await asyncio.sleep(seconds)
