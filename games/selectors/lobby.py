from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Match, Seat, Status
from games.selectors.tables import tables_among
from games.table import Table

UNATTENDED_AFTER = timedelta(minutes=5)
_MOST_LISTED = 30


def _unfinished(user_id: int) -> QuerySet[Match]:
    seats = Seat.objects.filter(user_id=user_id, finished_at=None, left=False)
    return Match.objects.filter(pk__in=seats.values("match")).exclude(status=Status.CANCELLED)


def unfinished_codes(user_id: int) -> list[str]:
    return list(_unfinished(user_id).order_by("pk").values_list("code", flat=True))


def my_tables(user_id: int) -> list[Table]:
    latest = tables_among(_unfinished(user_id).order_by("-moved_at")[:_MOST_LISTED])
    # Rows that jump about at every move would be hard to tap.
    return sorted(latest, key=lambda table: -table.id)


def open_tables(user_id: int | None, now: datetime) -> list[Table]:
    """Public tables with a free seat, where somebody is waiting."""
    seats = Seat.objects.filter(match=OuterRef("pk"))
    matches = Match.objects.filter(
        Exists(seats.filter(seen_at__gte=now - UNATTENDED_AFTER)),
        ~Exists(seats.filter(position=OuterRef("size") - 1)),
        status=Status.WAITING,
        public=True,
    )
    return [
        table
        for table in tables_among(matches.order_by("created_at")[:_MOST_LISTED])
        if table.player_for(user_id) is None
    ]
