"""Starts and stops the background work with Daphne, which does not speak ASGI's lifespan."""

import asyncio
import gc
from typing import Any

# Importing this first gives Twisted the reactor that Daphne runs.
from daphne.server import twisted_loop
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from games import broadcast
from games.background.scheduler import scheduler
from games.signals import upkeep_due
from rummy_site.storage import migrating
from rummy_site.storage.daily_backups import DailyBackups

_CANCELLING_SECONDS = 3

# A server that lets its requests finish holds this meanwhile.
finishing_requests = asyncio.Lock()
_backups = DailyBackups()


def run_scheduler_with_daphne() -> None:
    events: Any = reactor
    events.callWhenRunning(_start)
    events.addSystemEventTrigger(
        "before", "shutdown", lambda: Deferred.fromFuture(twisted_loop.create_task(_stop()))
    )


def _start() -> None:
    # Python's default would pause 250 busy tables for 0.4 s, every 20 s or so, to free nothing.
    gc.set_threshold(10_000)
    broadcast.send_from(twisted_loop)
    upkeep_due.connect(_list_this_server)
    scheduler.start()
    _backups.start()


def _list_this_server(**_: Any) -> None:
    """It is part of the upkeep, so that it is tried again if the database is not yet up."""
    migrating.list_this_server()


async def _stop() -> None:
    await asyncio.gather(asyncio.to_thread(scheduler.stop), asyncio.to_thread(_backups.stop))
    async with finishing_requests:
        # A request's thread may be waiting for one of these, and Python would wait for the thread.
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=_CANCELLING_SECONDS)
