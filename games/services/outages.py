"""Gives clocks back the time for which no server was running, and no more."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from games.models import Heartbeat, Match, Seat, Status
from games.models.terms import DAY
from games.selectors.turns import next_due
from games.services.changes import changing_table
from games.services.schedule import LEASE, TIMED_INTERVAL
from games.services.upkeep import Clock

_QUICK_BEAT, _SLOW_BEAT = timedelta(seconds=1), timedelta(seconds=5)
# Longer than any clock but a slow table's.
_SOON = timedelta(minutes=3)
# A running server's beat can be this late, and two machines' clocks this far apart.
_SLACK = timedelta(seconds=1)


def beat_interval(due_at: datetime | None, now: datetime) -> timedelta:
    """Returns how often to write the heartbeat, which is less often if only slow tables run."""
    return _QUICK_BEAT if due_at and due_at - now < _SOON else _SLOW_BEAT


def note_running(*, now: datetime) -> None:
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})


def recover(*, clock: Clock) -> None:
    """Extends clocks when a server starts ticking. It does nothing if another kept ticking."""
    changed, now = _extend_clocks(clock), clock()
    # Whatever seems to have happened in the future, since the system clock went back, happened now.
    seats = Seat.objects.filter(match__status__in=[Status.WAITING, Status.PLAYING])
    seats.filter(seen_at__gt=now + _SLACK).update(seen_at=now)
    playing = Match.objects.filter(status=Status.PLAYING)
    playing.filter(started_at__gt=now + _SLACK).update(started_at=now)
    stranded = playing.filter(deadline=None, due_at__gt=now + LEASE + _SLACK)
    stranded |= playing.filter(moved_at__gt=now + _SLACK)
    for code in {*changed, *stranded.values_list("code", flat=True)}:
        with changing_table(code, now) as table:
            Match.objects.filter(pk=table.id, moved_at__gt=now + _SLACK).update(moved_at=now)


def _extend_clocks(clock: Clock) -> list[str]:
    """Returns the codes of the tables whose pages show a clock that has changed."""
    if next_due() is None:
        return []
    with transaction.atomic():
        # Locked, so that of two servers which start together, the second finds no outage.
        beats = Heartbeat.objects.select_for_update()
        last, is_first = beats.get_or_create(pk=1, defaults={"at": clock()})
        # Only now, because the wait for the database was part of the outage.
        now = clock()
        interval = beat_interval(next_due(), last.at)
        if not is_first and -_SLACK <= now - last.at <= interval + _SLACK:
            return []
        running = Match.objects.filter(due_at__isnull=False, deadline__isnull=False)
        clocks = running.select_for_update().values_list("code", "clock", "deadline", "moved_at")
        for code, seconds, deadline, moved_at in clocks:
            assert deadline is not None
            # Negative if the system clock went back.
            lost = now - (moved_at if is_first else max(last.at, moved_at))
            later = min(deadline + lost, now + max(timedelta(seconds=seconds), TIMED_INTERVAL))
            raised = F("revision") + 1
            running.filter(code=code).update(deadline=later, due_at=later, revision=raised)
        note_running(now=now)
        # A request to take a move back still lapses on time.
        running.filter(asked_until__lt=F("due_at")).update(due_at=F("asked_until"))
        return [code for code, seconds, *_ in clocks if seconds < DAY]
