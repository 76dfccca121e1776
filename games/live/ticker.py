"""Does what falls due: bots' turns, expired clocks, pauses between deals, and upkeep.

Every server runs one. They claim work from the database, so any number can run and any can die.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError, close_old_connections
from django.utils import timezone

from accounts import outbox
from games import signals
from games.engine.moves import IllegalMove
from games.family import GAMES
from games.live import broadcast, sockets, thinking
from games.live.threads import DatabaseThreads, drop_dead_connections
from games.models import Match, Mover
from games.refusals import Stale
from games.selectors.tables import get_table
from games.selectors.turns import next_due
from games.services import dealing, outages, play, presence, reminders, upkeep
from games.services.changes import refresh
from games.services.upkeep import Clock
from games.table import Table

logger = logging.getLogger(__name__)

STAND_IN_LEVEL = "medium"
_TICK_SECONDS = 1 / 3
# Other clocks wait while a turn that is out of time waits for its bot.
_CLOCKS_PATIENCE_SECONDS = 0.15
_SWEEP_SECONDS = 5
_SWEEP_SECONDS_WITHOUT_PUSHES = 0.5
_OTHERS_UPKEEP_SECONDS = 30
_MAIL_SECONDS = 2
_CLEAR_UP_SECONDS = 3600
# After a start, pages get this long to come back. It ends before the shortest clock can.
_RECONNECTING_SECONDS = 20
# A longer gap between ticks means that the site, or its database, was not there to play on.
OUTAGE = timedelta(seconds=5)
_STALLED_SECONDS = 30
_SOON = timedelta(minutes=1)

_ticked_at: float | None = None


def play_bot(table: Table, clock: Clock) -> None:
    """Makes one move for a bot, or for a person whom a bot covers, and waits for its thinking."""
    with _sparing_other_matches():
        _make(table, _choose(table, thinking.for_moves.think), clock)


def tick(clock: Clock, on_bots_turn: Callable[[Table, Clock], object] = play_bot) -> bool:
    """Acts on every match that is due, and says whether there was any."""
    worked = False
    for code in upkeep.claim_due(clock=clock):
        worked = True
        with _sparing_other_matches():
            table = get_table(code)
            mover = play.automatic_mover(table, clock())
            if table.is_between_deals:
                dealing.end_pause(code=code, version=table.version, now=clock())
            elif mover is None:
                refresh(code=code, now=clock())
            elif mover == Mover.CLOCK:
                _finish_turn(table, clock)
            else:
                on_bots_turn(table, clock)
    return worked


@contextmanager
def _sparing_other_matches() -> Iterator[None]:
    try:
        yield
    except Stale:
        pass  # Whoever got there first has set when the match is next due.
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("A match failed in the ticker, and will be tried again.")


def _finish_turn(table: Table, clock: Clock) -> None:
    """Bots pause between moves, but a turn that is out of time is finished at once."""
    think_briefly = partial(thinking.for_moves.think_within, _CLOCKS_PATIENCE_SECONDS)
    while play.automatic_mover(table, clock()) == Mover.CLOCK:
        table = _make(table, _choose(table, think_briefly), clock)


def _choose(table: Table, think: Callable[..., object]) -> str:
    player, game = table.on_turn, table.game
    assert table.live and player
    if coaching := table.coaching:
        return coaching.move
    view = table.view(player.position)
    try:
        chosen = think(game.bots[player.bot or STAND_IN_LEVEL], view, table.version)
        # Not as `after` would read it: a bot that could undo might never end its turn.
        move = game.parse_move(str(chosen))
        asks = table.live.deal.after_move(move).state.phase == "answer"
        if asks and not player.is_automatic:
            # The answer would start a late player's clock again, to run out twice in one turn.
            move = game.fallback(view)
    except (thinking.NoAnswer, IllegalMove) as reason:
        logger.warning("A simple move was made in place of a bot's: %s", reason)
        move = game.fallback(view)
    return str(move)


def _make(table: Table, move: str, clock: Clock) -> Table:
    # The time is read only now, or the thinking would come off the next player's clock.
    return play.move_as_bot(code=table.code, text=move, version=table.version, now=clock())


class Ticker:
    """Ticks, and notices when it has not been able to, or the system clock has been set back."""

    def __init__(self, on_bots_turn: Callable[[Table, Clock], object] = play_bot) -> None:
        self._on_bots_turn = on_bots_turn
        self._last_tick: datetime | None = None
        self._last_beat: datetime | None = None
        self.has_work_soon = False

    def step(self, clock: Clock = timezone.now) -> float:
        """Returns the seconds until it should step again."""
        last_tick, self._last_tick = self._last_tick, None
        if last_tick is None or abs(clock() - last_tick) > OUTAGE:
            outages.recover(now=clock())
        now, due_at = clock(), next_due()
        interval = outages.beat_interval(due_at, now)
        # With nothing due, an idle site writes nothing.
        if due_at and (self._last_beat is None or abs(now - self._last_beat) >= interval):
            outages.note_running(now=now)
            self._last_beat = now
        self.has_work_soon = due_at is not None and due_at - now < _SOON
        rest = min((due_at - now).total_seconds(), _TICK_SECONDS) if due_at else _TICK_SECONDS
        if rest <= 0:
            tick(clock, self._on_bots_turn)
        self._last_tick = now
        return max(rest, 0)


class _BotsTurns:
    """Those that this server has claimed. A thread of their own plays them, so no clock waits."""

    def __init__(self) -> None:
        self.threads = DatabaseThreads("bots")
        self.moved = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        # By code, because a turn that outwaits its lease is claimed again.
        self._waiting: dict[str, tuple[Table, Clock]] = {}
        self._added = asyncio.Event()

    def add(self, table: Table, clock: Clock) -> None:
        """From any thread."""

        def on_loop() -> None:
            self._waiting[table.code] = table, clock
            self._added.set()

        self._loop.call_soon_threadsafe(on_loop)

    async def play(self) -> None:
        """Two of these run, so that one bot thinks while another's move is stored."""
        while True:
            while self._waiting:
                table, clock = self._waiting.pop(next(iter(self._waiting)))
                with _sparing_other_matches():
                    move = await asyncio.to_thread(_choose, table, thinking.for_moves.think)
                    await self.threads.run(_make, table, move, clock)
                if not self._waiting:
                    self.moved.set()
            self._added.clear()
            await self._added.wait()


def is_running() -> bool:
    return _ticked_at is not None and time.monotonic() - _ticked_at < _STALLED_SECONDS


async def run() -> None:
    broadcast.send_from(asyncio.get_running_loop())
    ticks, chores = DatabaseThreads("ticker"), DatabaseThreads("upkeep")
    bots = _BotsTurns()
    ticker, started_at = Ticker(bots.add), time.monotonic()

    async def keep_time() -> None:
        global _ticked_at
        while True:
            _ticked_at = time.monotonic()
            bots.moved.clear()
            rest = await ticks.run(ticker.step)
            if ticker.has_work_soon:
                thinking.for_moves.warm_up(GAMES)
            with suppress(TimeoutError):
                async with asyncio.timeout(rest):
                    await bots.moved.wait()

    async def sweep() -> None:
        await sockets.check_all(chores)
        if time.monotonic() - started_at > _RECONNECTING_SECONDS:
            await chores.run(presence.mark_away, now=timezone.now())

    def chore(work: Callable[..., object]) -> Callable[[], Awaitable[object]]:
        return lambda: chores.run(work, now=timezone.now())

    async def stand_in_for_redis() -> None:
        if broadcast.is_losing_pushes():
            await sockets.make_up_for_lost_pushes(chores)

    stopping = threading.Event()
    # A daemon, so that a silent mail server cannot keep the site from stopping.
    mailer = threading.Thread(target=_send_mail, args=[stopping], name="mail", daemon=True)
    mailer.start()
    try:
        await asyncio.gather(
            _repeat(keep_time, _TICK_SECONDS),
            _repeat(bots.play, _TICK_SECONDS),
            _repeat(bots.play, _TICK_SECONDS),
            _repeat(sweep, _SWEEP_SECONDS),
            _repeat(stand_in_for_redis, _SWEEP_SECONDS_WITHOUT_PUSHES),
            _repeat(chore(reminders.remind_of_turns), _SWEEP_SECONDS),
            _repeat(chore(partial(signals.upkeep_due.send_robust, Match)), _OTHERS_UPKEEP_SECONDS),
            _repeat(chore(upkeep.clear_up), _CLEAR_UP_SECONDS),
        )
    finally:
        stopping.set()
        try:
            await asyncio.gather(ticks.finish(), chores.finish(), bots.threads.finish())
            await asyncio.to_thread(mailer.join, _MAIL_SECONDS)
        finally:
            thinking.for_moves.stop()
            thinking.for_reviews.stop()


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


def _send_mail(stopping: threading.Event) -> None:
    while settings.RUMMY_SENDS_EMAIL and not stopping.wait(_MAIL_SECONDS):
        try:
            while not stopping.is_set() and outbox.send_next(now=timezone.now()):
                pass
        except (OperationalError, InterfaceError) as error:
            logger.error("The outbox could not use the database: %s", error)
        except Exception:
            logger.exception("The outbox failed, and will try again.")
        finally:
            close_old_connections()
