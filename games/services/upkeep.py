"""Work that belongs to no player: the ticker's claims, restarts, and clearing up."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts.models import User
from games.models import Match, Seat, Status
from games.selectors.tables import get_table
from games.services.changes import changing, update_match

# How long a server has to act on a match before another may.
LEASE = timedelta(seconds=5)
REMOVE_AFTER = timedelta(days=7)
# More moves than five bots can make before a person's first turn.
_FIRST_ROUND = 50


def claim_due(*, now: datetime) -> Iterator[str]:
    """The code of each match with work due, claimed only as it is asked for."""
    due = Match.objects.filter(due_at__lte=now).order_by("due_at")
    for pk, code, due_at in due.values_list("pk", "code", "due_at"):
        if Match.objects.filter(pk=pk, due_at=due_at).update(due_at=now + LEASE):
            yield code


def restart_clocks(*, now: datetime) -> None:
    """After an outage nobody could move, so every running clock starts again."""
    running = Match.objects.filter(due_at__isnull=False, deadline__isnull=False)
    for code in running.values_list("code", flat=True):
        with changing(code, now) as table:
            update_match(table, deadline=None)


def clear_up(*, now: datetime) -> None:
    """Removes tables that never started, guests who never played, and expired sessions."""
    long_ago = now - REMOVE_AFTER
    attended = Seat.objects.filter(match=OuterRef("pk"), seen_at__gte=long_ago)
    unstarted = Match.objects.filter(status__in=[Status.WAITING, Status.CANCELLED])
    with transaction.atomic():
        unstarted.filter(~Exists(attended), created_at__lt=long_ago).delete()
    _remove_untouched_bot_tables(long_ago)
    seatless = User.objects.filter(~Exists(Seat.objects.filter(user=OuterRef("pk"))))
    seatless.exclude(guest_name="").filter(date_joined__lt=long_ago).delete()
    Session.objects.filter(expire_date__lt=now).delete()


def _remove_untouched_bot_tables(long_ago: datetime) -> None:
    """A guest who pressed "Play the computer" and made no move has not played."""
    people = Seat.objects.filter(match=OuterRef("pk"), bot="")
    deserted = Match.objects.filter(
        ~Exists(people.exclude(user=OuterRef("host"), seen_at__lt=long_ago)),
        status=Status.PLAYING,
        host__guest_name__gt="",
        version__lte=_FIRST_ROUND,
    )
    for code in deserted.values_list("code", flat=True):
        table = get_table(code)
        log = table.live.state.log if table.live else ()
        if not table.outcomes and all(table.players[event.seat].bot for event in log):
            deserted.filter(code=code).delete()
