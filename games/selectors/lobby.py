"""Reads the lobby's lists of matches."""

from datetime import datetime, timedelta

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games.models import Departure, Match, Seat, Status
from games.models.terms import DAY

UNATTENDED_AFTER = timedelta(minutes=5)
SLOW_UNATTENDED_AFTER = timedelta(days=7)
MOVED_SEAT_IS_NEWS_FOR = timedelta(days=7)


def _unfinished(user_id: int) -> QuerySet[Match]:
    seats = Seat.objects.filter(user_id=user_id, finished_at=None, left=False)
    return Match.objects.filter(pk__in=seats.values("match")).exclude(status=Status.CANCELLED)


def unfinished_codes(user_id: int) -> list[str]:
    return list(_unfinished(user_id).order_by("pk").values_list("code", flat=True))


def my_matches(user_id: int) -> QuerySet[Match]:
    return _unfinished(user_id).filter(lesson=False).order_by("-moved_at", "-pk")


def moved_from(user_id: int, now: datetime) -> QuerySet[Match]:
    """Returns the matches where a link moved the user's seat, and they can take it back."""
    claims = Departure.objects.filter(user_id=user_id, reason=Departure.Reason.MOVED)
    removal = Departure.objects.filter(seat=OuterRef("seat"), reason=Departure.Reason.REMOVED)
    claims = claims.filter(~Exists(removal))
    lately = Q(finished_at=None) | Q(finished_at__gte=now - MOVED_SEAT_IS_NEWS_FOR)
    matches = Match.objects.filter(lately, pk__in=claims.values("match"))
    return matches.exclude(status=Status.CANCELLED).order_by("pk")


def open_matches(user_id: int | None, now: datetime) -> QuerySet[Match]:
    """Returns public tables with a free seat and someone waiting, the longest wait first."""
    seats = Seat.objects.filter(match=OuterRef("pk"))
    matches = Match.objects.alias(taken=Count("seats")).filter(
        Exists(seats.filter(seen_at__gte=now - UNATTENDED_AFTER))
        | Q(Exists(seats.filter(seen_at__gte=now - SLOW_UNATTENDED_AFTER)), clock__gte=DAY),
        taken__lt=F("size"),
        status=Status.WAITING,
        public=True,
    )
    if user_id:
        removals = Departure.objects.filter(user_id=user_id, reason=Departure.Reason.REMOVED)
        matches = matches.filter(~Exists(seats.filter(user_id=user_id)))
        matches = matches.exclude(pk__in=removals.values("match"))
    return matches.order_by("created_at", "pk")
