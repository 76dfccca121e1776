"""Runs the ticker, the bots, the outbox and the upkeep on threads, for as long as a server runs."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import Empty, SimpleQueue

from django.conf import settings
from django.db import InterfaceError, OperationalError, close_old_connections, connection
from django.utils import timezone

from accounts import outbox
from games import broadcast, signals
from games.background import bot_moves, open_sockets, processes, reminders, ticker
from games.background.threads import keep_sqlite_open
from games.family import GAMES
from games.models import Match
from games.models.table import Table
from games.services import presence, upkeep
from games.services.upkeep import Clock

logger = logging.getLogger(__name__)

# After a start, pages get this long to come back. It ends before the shortest clock can.
_RECONNECTING_SECONDS = 20
_STALLED_SECONDS = 30
_STOPPING_SECONDS = 3


class Scheduler:
    def __init__(self) -> None:
        self._ticker = ticker.Ticker(self._queue_bots_turn)
        self._threads: list[threading.Thread] = []
        self._stopping, self._bot_moved = threading.Event(), threading.Event()
        self._started_at = self._ticked_at = float("-inf")
        # By code, because a turn that outwaits its lease is claimed again.
        self._bots_turns: dict[str, tuple[Table, Clock]] = {}
        self._bots_queue: SimpleQueue[str] = SimpleQueue()

    @property
    def is_running(self) -> bool:
        return time.monotonic() - self._ticked_at < _STALLED_SECONDS

    def start(self) -> None:
        self._started_at = time.monotonic()
        self._every(0, self._tick)
        # Twice, so that one bot thinks while another's move is stored.
        self._every(0, self._play_bots_turn)
        self._every(0, self._play_bots_turn)
        self._every(5, self._check_presence)
        self._every(30, lambda: signals.upkeep_due.send(Match, now=timezone.now()))
        self._every(3600, lambda: upkeep.clear_up(now=timezone.now()))
        if settings.REDIS_URL:
            self._every(0.5, self._stand_in_for_redis)
        if settings.RUMMY_SENDS_EMAIL:
            self._every(2, self._send_mail)

    def stop(self) -> None:
        """Gives the work in hand a moment. The threads are daemons, so none can hold a stop up."""
        self._stopping.set()
        self._bot_moved.set()
        give_up_at = time.monotonic() + _STOPPING_SECONDS
        for thread in self._threads:
            thread.join(max(give_up_at - time.monotonic(), 0))
        processes.for_moves.stop()
        processes.for_reviews.stop()

    def _every(self, seconds: float, work: Callable[[], object]) -> None:
        thread = threading.Thread(target=partial(self._repeat, seconds, work), daemon=True)
        self._threads.append(thread)
        thread.start()

    def _repeat(self, seconds: float, work: Callable[[], object]) -> None:
        keep_sqlite_open()
        while not self._stopping.is_set():
            pause = max(seconds, ticker.TICK_SECONDS)
            with _surviving_failure():
                work()
                pause = seconds
            self._stopping.wait(pause)

    def _tick(self) -> None:
        self._ticked_at = time.monotonic()
        self._bot_moved.clear()
        rest = self._ticker.step()
        close_old_connections()
        if self._ticker.has_work_soon:
            processes.for_moves.warm_up(GAMES)
        self._bot_moved.wait(rest)

    def _queue_bots_turn(self, table: Table, clock: Clock) -> None:
        """Other threads play it, so that no clock waits for a bot."""
        self._bots_turns[table.code] = table, clock
        self._bots_queue.put(table.code)

    def _play_bots_turn(self) -> None:
        try:
            turn = self._bots_turns.pop(self._bots_queue.get(timeout=ticker.TICK_SECONDS), None)
        except Empty:
            return
        if turn:
            with ticker.sparing_other_matches():
                bot_moves.play_move(*turn)
        if self._bots_queue.empty():
            self._bot_moved.set()

    def _check_presence(self) -> None:
        open_sockets.check_all()
        if time.monotonic() - self._started_at > _RECONNECTING_SECONDS:
            presence.mark_away(now=timezone.now())

    def _stand_in_for_redis(self) -> None:
        if broadcast.is_losing_pushes():
            open_sockets.make_up_for_lost_pushes()

    def _send_mail(self) -> None:
        reminders.remind_of_turns(now=timezone.now())
        while not self._stopping.is_set() and outbox.send_next(now=timezone.now()):
            pass


@contextmanager
def _surviving_failure() -> Iterator[None]:
    try:
        yield
    except processes.Stopping:
        pass  # The bot's turn is still due, so it is played after the next start.
    except (OperationalError, InterfaceError) as error:
        logger.error("The ticker could not use the database: %s", error)
        # After PostgreSQL restarts, its pool would find each dead connection, and wait, in turn.
        if pool := getattr(connection, "pool", None):
            pool.check()
    except Exception:
        logger.exception("The ticker failed, and will try again.")
    finally:
        close_old_connections()


scheduler = Scheduler()
