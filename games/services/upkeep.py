"""Claims due matches for the ticker, and deletes what is no longer needed."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import TypeAlias

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from accounts import notices
from accounts.models import User
from games import signals
from games.models import Departure, Match, Seat, Status
from games.models.terms import DAY
from games.selectors.tables import get_table
from games.services import invitations
from games.services.schedule import LEASE

Clock: TypeAlias = Callable[[], datetime]

REMOVE_AFTER = timedelta(days=7)
REMOVE_SLOW_AFTER = timedelta(days=30)
# More moves than five bots can make before a person's first turn.
_FIRST_ROUND = 150


def claim_due(*, clock: Clock) -> Iterator[str]:
    """Yields the code of each match with work due, claiming each only as it is asked for."""
    due = Match.objects.filter(due_at__lte=clock()).order_by("due_at")
    for pk, code, due_at in due.values_list("pk", "code", "due_at"):
        if Match.objects.filter(pk=pk, due_at=due_at).update(due_at=clock() + LEASE):
            yield code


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
    invitations.forget_old(now=now)


def _remove_unstarted(matches: QuerySet[Match], long_ago: datetime) -> None:
    attended = Seat.objects.filter(match=OuterRef("pk"), seen_at__gte=long_ago)
    unstarted = matches.filter(status__in=[Status.WAITING, Status.CANCELLED])
    _remove(unstarted.filter(~Exists(attended), created_at__lt=long_ago))


@transaction.atomic
def _remove(matches: QuerySet[Match]) -> None:
    # A finished match shows the state of its rematch.
    Match.objects.filter(rematch__in=matches).update(revision=F("revision") + 1)
    matches.delete()


def _remove_untouched_bot_tables(long_ago: datetime) -> None:
    """A guest who pressed "Play the computer" and made no move has not played."""
    people = Seat.objects.filter(match=OuterRef("pk"), bot="")
    deserted = Match.objects.filter(
        ~Exists(people.exclude(user=OuterRef("host"), seen_at__lt=long_ago)),
        status=Status.PLAYING,
        host__guest_name__gt="",
        clock__lt=DAY,
        version__lte=_FIRST_ROUND,
        paused_at=None,
    )
    for code in deserted.values_list("code", flat=True):
        table = get_table(code)
        moves = table.live.deal.events if table.live else ()
        if not table.outcomes and all(table.players[event.seat].bot for event in moves):
            _remove(deserted.filter(code=code))
