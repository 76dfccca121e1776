"""When a table next needs the ticker. Deadlines are columns, so any server can act on them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings

from games.table import Table

TIMED_PAUSE = timedelta(seconds=20)
# With nobody to wait for, the result still stays long enough to be read.
UNATTENDED_PAUSE = timedelta(seconds=6)


class Schedule(NamedTuple):
    deadline: datetime | None = None
    due_at: datetime | None = None


def schedule(table: Table, now: datetime) -> Schedule:
    """A clock that is running keeps its deadline; one with no deadline starts now."""
    if not table.is_playing or table.is_paused:
        return Schedule()
    player = table.on_turn
    if player is None and not table.awaits_anyone:
        return Schedule(due_at=table.moved_at + UNATTENDED_PAUSE)
    if player is not None and player.is_automatic:
        return Schedule(due_at=table.moved_at + timedelta(seconds=settings.RUMMY_BOT_DELAY))
    if not table.terms.clock:
        return Schedule()
    allowed = TIMED_PAUSE if player is None else timedelta(seconds=table.terms.clock)
    deadline = table.deadline or now + allowed
    return Schedule(deadline, deadline)
