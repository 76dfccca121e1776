"""Starts and stops the background work with Daphne, which does not speak ASGI's lifespan."""

from typing import Any

# Importing this first gives Twisted the reactor that Daphne runs.
from daphne.server import twisted_loop
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from games import broadcast
from games.background.scheduler import scheduler
from rummy_site.storage import migrating


def run_scheduler_with_daphne() -> None:
    events: Any = reactor
    events.callWhenRunning(_start)
    events.addSystemEventTrigger("before", "shutdown", _stop)


def _start() -> None:
    broadcast.send_from(twisted_loop)
    scheduler.start()
    twisted_loop.run_in_executor(None, migrating.list_this_server)


def _stop() -> Deferred[None]:
    return Deferred.fromFuture(twisted_loop.run_in_executor(None, scheduler.stop))
