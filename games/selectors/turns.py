"""Reads whose turn it is at slow tables, and when the ticker is next needed."""

from datetime import datetime

from django.db.models import F, QuerySet

from games.models import Match, Seat, Status
from games.models.terms import DAY


def next_due() -> datetime | None:
    """Returns when the ticker next has work at any table."""
    due = Match.objects.filter(due_at__isnull=False).order_by("due_at")
    return due.values_list("due_at", flat=True).first()


def seats_on_turn() -> QuerySet[Seat]:
    """Returns the seats at slow tables whose people must move. A bot's seat has no clock."""
    return Seat.objects.filter(
        match__status=Status.PLAYING,
        match__clock__gte=DAY,
        match__deadline__isnull=False,
        match__on_turn=F("position"),
        finished_at=None,
    )


def my_turns(user_id: int) -> QuerySet[Match]:
    """Returns the slow matches that wait for the user, the most urgent first."""
    mine = seats_on_turn().filter(user_id=user_id)
    return Match.objects.filter(pk__in=mine.values("match")).order_by("deadline", "pk")


def ended_unseen(user_id: int) -> QuerySet[Match]:
    missed = Seat.objects.filter(user_id=user_id, missed_result=True, finished_at__isnull=False)
    return Match.objects.filter(pk__in=missed.values("match")).order_by("-finished_at")


def other_turn_codes(user_id: int, match_id: int) -> list[str]:
    return list(my_turns(user_id).exclude(pk=match_id).values_list("code", flat=True))
