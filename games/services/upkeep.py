"""Work that belongs to no player: the ticker's claims, restarts, and clearing up."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import TypeAlias

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import notices
from accounts.models import User
from games import signals
from games.models import Departure, Match, Seat, Status
from games.selectors.tables import get_table
from games.services.changes import changing, update_match
from games.services.outages import extend_slow_clocks
from games.table import DAY

Clock: TypeAlias = Callable[[], datetime]

# How long a server has to act on a match before another may.
LEASE = timedelta(seconds=5)
REMOVE_AFTER = timedelta(days=7)
REMOVE_SLOW_AFTER = timedelta(days=30)
# More moves than five bots can make before a person's first turn.
_FIRST_ROUND = 150


def next_due() -> datetime | None:
    due = Match.objects.filter(due_at__isnull=False).order_by("due_at")
    return due.values_list("due_at", flat=True).first()


def claim_due(*, clock: Clock) -> Iterator[str]:
    """The code of each match with work due, claimed only as it is asked for."""
    due = Match.objects.filter(due_at__lte=clock()).order_by("due_at")
    for pk, code, due_at in due.values_list("pk", "code", "due_at"):
        if Match.objects.filter(pk=pk, due_at=due_at).update(due_at=clock() + LEASE):
            yield code


def restart_clocks(*, clock: Clock) -> None:
    """After an outage nobody could move, so every short clock starts again.

    Whatever seems to have happened in the future, since the system clock went back, happened now.
    """
    now = clock()
    extend_slow_clocks(now=now)
    seats = Seat.objects.filter(match__status__in=[Status.WAITING, Status.PLAYING])
    seats.filter(seen_at__gt=now).update(seen_at=now)
    playing = Match.objects.filter(status=Status.PLAYING)
    playing.filter(started_at__gt=now).update(started_at=now)
    is_timed = Q(deadline__isnull=False)
    affected = (
        Q(moved_at__gt=now) | Q(is_timed, clock__lt=DAY) | Q(~is_timed, due_at__gt=now + LEASE)
    )
    for code in playing.filter(affected).values_list("code", flat=True):
        now = clock()
        with changing(code, now) as table:
            deadline = table.deadline if table.terms.is_slow else None
            update_match(table, deadline=deadline, moved_at=min(table.moved_at, now))


def clear_up(*, now: datetime) -> None:
    """Removes lessons, tables that never started, guests who never played, and expired sessions."""
    long_ago = now - REMOVE_AFTER
    _remove_unstarted(Match.objects.filter(clock__lt=DAY), long_ago)
    _remove_unstarted(Match.objects.filter(clock__gte=DAY), now - REMOVE_SLOW_AFTER)
    _remove_untouched_bot_tables(long_ago)
    Match.objects.filter(lesson=True, moved_at__lt=long_ago).delete()
    seatless = User.objects.filter(~Exists(Seat.objects.filter(user=OuterRef("pk"))))
    for _, ids in signals.guests_to_keep.send(Match):
        # NOT IN would match nobody at all if one of the ids were null.
        seatless = seatless.exclude(pk__in=User.objects.filter(pk__in=ids).values("pk"))
    # One whose seat a link moved away can still take it back.
    seatless = seatless.filter(~Exists(Departure.objects.filter(user=OuterRef("pk"))))
    seatless.exclude(guest_name="").filter(date_joined__lt=long_ago).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    notices.forget_old(now=now)


def _remove_unstarted(matches: QuerySet[Match], long_ago: datetime) -> None:
    attended = Seat.objects.filter(match=OuterRef("pk"), seen_at__gte=long_ago)
    unstarted = matches.filter(status__in=[Status.WAITING, Status.CANCELLED])
    with transaction.atomic():
        unstarted.filter(~Exists(attended), created_at__lt=long_ago).delete()


def _remove_untouched_bot_tables(long_ago: datetime) -> None:
    """A guest who pressed "Play the computer" and made no move has not played."""
    people = Seat.objects.filter(match=OuterRef("pk"), bot="")
    deserted = Match.objects.filter(
        ~Exists(people.exclude(user=OuterRef("host"), seen_at__lt=long_ago)),
        status=Status.PLAYING,
        host__guest_name__gt="",
        clock__lt=DAY,
        version__lte=_FIRST_ROUND,
    )
    for code in deserted.values_list("code", flat=True):
        table = get_table(code)
        moves = table.live.deal.events if table.live else ()
        if not table.outcomes and all(table.players[event.seat].bot for event in moves):
            deserted.filter(code=code).delete()
