"""Gives slow tables back the time for which the site was down, and no more."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from games.models import Heartbeat
from games.selectors.turns import slow_matches

BEAT = timedelta(seconds=5)


def note_running(*, now: datetime) -> None:
    """With no slow table in play, an idle site writes nothing."""
    if slow_matches().exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})


def extend_slow_clocks(*, now: datetime) -> None:
    """By the time since any server last ran, which is negative if the system clock went back."""
    with transaction.atomic():
        # Locked, so that of two servers which start together, the second finds no outage.
        last = Heartbeat.objects.select_for_update().filter(pk=1).first()
        if last is None:
            return
        outage = now - last.at
        # A table that has moved since then began after the beats stopped for want of one.
        running = slow_matches().filter(deadline__isnull=False, moved_at__lte=last.at + 2 * BEAT)
        later = F("deadline") + outage
        running.update(deadline=later, due_at=later, revision=F("revision") + 1)
        Heartbeat.objects.update(at=now)
