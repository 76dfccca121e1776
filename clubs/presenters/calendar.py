"""A night as a calendar file, published or cancelled as RFC 5546 describes."""

from datetime import UTC, datetime, timedelta
from email.utils import parseaddr

from django.conf import settings
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from clubs.models import Night

CALENDAR = "text/calendar; charset=utf-8"

_ROUND_GUESSED_AT = timedelta(minutes=40)


def calendar_file(night: Night, link: str, now: datetime) -> bytes:
    """Writes times in UTC, which a calendar shows in its owner's zone."""
    club, starts = night.club, night.starts_at.astimezone(UTC)
    event = Event()
    event.add("uid", f"rummy-night-{night.pk}-{club.created_at.astimezone(UTC):%Y%m%dT%H%M%SZ}")
    # A calendar replaces its copy only with a higher number, and a night changes only this once.
    event.add("sequence", int(night.is_called_off))
    event.add("status", "CANCELLED" if night.is_called_off else "CONFIRMED")
    event.add("dtstamp", now)
    event.add("dtstart", starts)
    event.add("dtend", starts + night.rounds * _ROUND_GUESSED_AT)
    event.add("summary", _("%(night)s at %(club)s") % {"night": night, "club": club})
    event.add("description", link)
    event.add("url", link)
    event.add("organizer", f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}", {"cn": club.name})

    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Rummy//Club nights//EN")
    calendar.add("method", "CANCEL" if night.is_called_off else "PUBLISH")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
