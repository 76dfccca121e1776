"""A night as a calendar file, as RFC 5546 describes, and a club's nights as a subscription."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from email.utils import parseaddr

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from icalendar import Calendar, Event, vDuration

from clubs.models import Club, Night

CALENDAR = "text/calendar; charset=utf-8"

_ROUND_GUESSED_AT = timedelta(minutes=40)
_REFRESH = timedelta(hours=1)


def calendar_file(night: Night, origin: str, now: datetime) -> bytes:
    event = _event(night, origin, now)
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    event.add("organizer", f"mailto:{sender}", {"cn": night.club.name})
    calendar = _calendar("CANCEL" if night.is_called_off else "PUBLISH")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def subscription(club: Club, nights: Iterable[Night], origin: str, now: datetime) -> bytes:
    calendar = _calendar("PUBLISH")
    # RFC 7986 names these two, and most apps still read only their older names.
    for name in ("name", "x-wr-calname"):
        calendar.add(name, club.name)
    calendar.add("refresh-interval", vDuration(_REFRESH), {"value": "DURATION"})
    calendar.add("x-published-ttl", vDuration(_REFRESH))
    for night in nights:
        calendar.add_component(_event(night, origin, now))
    return bytes(calendar.to_ical())


def _calendar(method: str) -> Calendar:
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Rummy//Club nights//EN")
    calendar.add("method", method)
    return calendar


def _event(night: Night, origin: str, now: datetime) -> Event:
    """Writes times in UTC, which a calendar shows in its owner's zone."""
    club, starts = night.club, night.starts_at.astimezone(UTC)
    # Calendars get shared, so the link must not hold the club's invitation.
    link = origin + reverse("night_by_id", args=[night.pk])
    # Some apps show a cancelled entry like any other.
    summary = (
        _("Called off: %(night)s at %(club)s")
        if night.is_called_off
        else _("%(night)s at %(club)s")
    )
    event = Event()
    event.add("uid", f"rummy-night-{night.pk}-{club.created_at.astimezone(UTC):%Y%m%dT%H%M%SZ}")
    # A calendar replaces its copy only with a higher number.
    event.add("sequence", night.sequence)
    event.add("status", "CANCELLED" if night.is_called_off else "CONFIRMED")
    event.add("dtstamp", now)
    event.add("dtstart", starts)
    event.add("dtend", starts + night.rounds * _ROUND_GUESSED_AT)
    event.add("summary", summary % {"night": night, "club": club})
    event.add("description", f"{night.description}\n\n{link}".strip())
    event.add("url", link)
    return event
