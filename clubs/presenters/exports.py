"""Standings for a spreadsheet, and a night for a calendar."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from django.utils.translation import gettext as _

from clubs.models import Night
from clubs.selectors.standings import Line
from games.presenters.spreadsheets import csv_file

CSV = "text/csv; charset=utf-8"
CALENDAR = "text/calendar; charset=utf-8"

_HEADINGS = ("place", "player", "points", "margin", "played", "won")
_ROUND_GUESSED_AT = timedelta(minutes=40)
_CALENDAR_LINE_BYTES = 75
_CALENDAR_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,"})


def standings_csv(lines: Iterable[Line]) -> str:
    rows = (
        (place, person.name, round(points, 4), margin, played, won)
        for place, person, played, won, points, margin in lines
    )
    return b"".join(csv_file(_HEADINGS, rows)).decode()


def calendar(night: Night, link: str, now: datetime) -> str:
    """As RFC 5545 has it. The time is in UTC, which a calendar shows in its owner's zone."""
    summary = _("%(night)s at %(club)s") % {"night": night, "club": night.club}
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Rummy//Club nights//EN",
        "BEGIN:VEVENT",
        f"UID:rummy-night-{night.pk}-{_moment(night.club.created_at)}",
        f"DTSTAMP:{_moment(now)}",
        f"DTSTART:{_moment(night.starts_at)}",
        f"DTEND:{_moment(night.starts_at + night.rounds * _ROUND_GUESSED_AT)}",
        f"SUMMARY:{summary.translate(_CALENDAR_ESCAPES)}",
        f"DESCRIPTION:{link.translate(_CALENDAR_ESCAPES)}",
        f"URL:{link}",
        f"STATUS:{'CANCELLED' if night.closed and not night.round else 'CONFIRMED'}",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(f"{piece}\r\n" for line in lines for piece in _folded(line))


def _moment(when: datetime) -> str:
    return f"{when.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _folded(line: str) -> Iterator[str]:
    piece = ""
    for letter in line:
        if len((piece + letter).encode()) > _CALENDAR_LINE_BYTES:
            yield piece
            piece = " "
        piece += letter
    yield piece
