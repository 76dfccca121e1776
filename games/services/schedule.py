"""Works out when a table next needs the ticker. That is stored, so any server can act on it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings

from accounts.models import BotSpeed
from games.engine.cards import PACK
from games.models.table import Table

# How long a server has to act on a match before another may.
LEASE = timedelta(seconds=5)
TIMED_INTERVAL = timedelta(seconds=20)
# With nobody to wait for, the result still stays long enough to be read.
UNATTENDED_INTERVAL = timedelta(seconds=6)
_BRISK = 1 / 3  # Of a bot's usual delay.
_DELAYS = {BotSpeed.SLOW: 2, BotSpeed.NORMAL: 1, BotSpeed.QUICK: 1 / 3}  # Of RUMMY_BOT_DELAY.


class Schedule(NamedTuple):
    deadline: datetime | None = None
    due_at: datetime | None = None


def schedule(table: Table, now: datetime) -> Schedule:
    if not table.is_playing:
        return Schedule()
    if table.pause:
        return Schedule(due_at=table.pause.until)
    of_play, lapses_at = _of_play(table, now), table.takeback_request.until
    if lapses_at and (of_play.due_at is None or lapses_at < of_play.due_at):
        return of_play._replace(due_at=lapses_at)
    return of_play


def _of_play(table: Table, now: datetime) -> Schedule:
    """A clock that is running keeps its deadline; one with no deadline starts now."""
    if table.is_deserted:
        return Schedule()
    player = table.on_turn
    if player is None and not table.awaits_anyone:
        return Schedule(due_at=table.moved_at + UNATTENDED_INTERVAL)
    if player is not None and player.is_automatic:
        return Schedule(due_at=table.moved_at + _bots_delay(table))
    if not table.terms.clock:
        return Schedule()
    allowed = TIMED_INTERVAL if player is None else timedelta(seconds=table.terms.clock)
    deadline = table.deadline or now + allowed
    return Schedule(deadline, deadline)


def _bots_delay(table: Table) -> timedelta:
    """Returns a bot's pause. It is shorter after a meld in a game of several packs."""
    assert table.live is not None
    deal = table.live.deal
    is_brisk = deal.can_undo and len(deal.setup.deck) >= 2 * len(PACK)
    usual = settings.RUMMY_BOT_DELAY * _DELAYS[table.bot_speed]
    return timedelta(seconds=usual * (_BRISK if is_brisk else 1))
