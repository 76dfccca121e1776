"""Reads a club's nights by their dates, and the news that members have of them."""

from datetime import datetime, timedelta

from django.core import signing
from django.db.models import Q, QuerySet

from clubs.models import Attendance, Club, Member, MemberState, Night
from clubs.selectors.nights import NEWS_FOR

_OVERDUE_SHOWN_FOR = timedelta(days=30)
_IN_CALENDARS_FOR = timedelta(days=90)
_MOST_LISTED = 300
_DROPPED = Q(series__isnull=False, usual_start=None)


def nights_ahead(club: Club, now: datetime) -> QuerySet[Night]:
    """Returns the nights yet to begin, with those called off, but none that a series dropped."""
    ahead = club.nights.filter(round=0, starts_at__gt=now - NEWS_FOR).exclude(_DROPPED)
    return ahead.select_related("series").order_by("starts_at", "pk")[:_MOST_LISTED]


def overdue_nights(club: Club, now: datetime) -> QuerySet[Night]:
    """Returns the open nights that are off the club's page: never started, or left unfinished."""
    never_started = Q(starts_at__range=(now - _OVERDUE_SHOWN_FOR, now - NEWS_FOR))
    overdue = club.nights.filter(never_started | Q(round__gt=0), closed=False)
    return overdue.order_by("-starts_at")[:_MOST_LISTED]


def calendar_nights(member: Member, now: datetime) -> QuerySet[Night]:
    """Returns the club's recent and coming nights. A dropped one is kept for whoever was coming."""
    was_coming = Q(pk__in=member.attendances.values("night"))
    nights = member.club.nights.filter(
        ~_DROPPED | was_coming, starts_at__gt=now - _IN_CALENDARS_FOR
    )
    return nights.defer("drawn").order_by("-starts_at")[:_MOST_LISTED]


def unread_news(user_id: int | None, now: datetime) -> QuerySet[Attendance]:
    """Returns a user's news of nights, until both the old time and the new are well past."""
    still_matters = Q(former_start__gt=now - NEWS_FOR) | Q(night__starts_at__gt=now - NEWS_FOR)
    unread = Attendance.objects.filter(still_matters, member__user=user_id, night__round=0)
    return unread.exclude(news="").select_related("night__club").order_by("former_start", "pk")


def _signer() -> signing.Signer:
    return signing.Signer(salt="clubs.calendar", sep=".")


def calendar_token(member: Member) -> str:
    """Returns what stands for the member in a calendar app, which has no cookie."""
    return _signer().sign(f"{member.club_id}-{member.pk}-{member.calendar_link}")


def calendar_reader(token: str) -> Member | None:
    try:
        club_id, member_id, link = map(int, _signer().unsign(token).split("-"))
    except signing.BadSignature:
        return None
    members = Member.objects.filter(club=club_id, state=MemberState.JOINED, calendar_link=link)
    return members.select_related("club", "user").filter(pk=member_id).first()
