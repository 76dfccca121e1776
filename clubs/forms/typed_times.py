"""Reads a date and a time as people write them, and asks where one could mean two things."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.dates import MONTHS
from django.utils.formats import date_format
from django.utils.translation import gettext as _

_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,})\.?"
_YEAR = r"(?P<year>\d{4})"
_LONG_OR_SHORT_YEAR = r"(?P<year>\d{4}|\d\d(?![:.]))"
_DATES = [
    re.compile(rf"(?:[^\W\d_]+\.?,? )?{date}(?!\d)[ ,t]*(?:(?:at|um|a las?) )?(?P<time>.*)")
    for date in (
        rf"{_YEAR}[-/.](?P<month>\d{{1,2}})[-/.](?P<day>\d{{1,2}})",
        rf"(?P<day>\d\d?)(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?{_LONG_OR_SHORT_YEAR}",
        rf"{_DAY} (?:of |de )?{_MONTH},? (?:de )?{_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
    )
]
_TIME = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::\d\d)?)? ?(?:([ap])\.? ?m\.?|(uhr|h))?")
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d[T ]\d\d:?\d\d")


def read_time(typed: str) -> datetime:
    """Returns a naive time, unless the text gives its own offset."""
    if _ISO.match(typed := " ".join(typed.split())):
        with suppress(ValueError):
            return datetime.fromisoformat(typed)
    for pattern in _DATES:
        if found := pattern.fullmatch(typed.lower()):
            return datetime.combine(_date(found.groupdict()), _time(found["time"]))
    raise _unreadable()


def _unreadable() -> ValidationError:
    return ValidationError(_("Write a valid date and time, like this: 2030-12-24 19:30."))


def _date(parts: dict[str, str]) -> date:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    day, month = int(parts["day"]), _month(parts["month"])
    orders = [(month, day)]
    # Only English is also written with the month first, and then never with dots.
    if parts.get("mark") in ("/", "-") and translation.get_language().startswith("en"):
        orders.append((day, month))
    days = set()
    for order in orders:
        with suppress(ValueError):
            days.add(date(year, *order))
    if not days:
        raise ValidationError(_("There is no such date."))
    if len(days) > 1:
        one, other = (date_format(each, "MONTH_DAY_FORMAT") for each in sorted(days))
        question = _("That could be %(one)s or %(other)s. Write the month as a word.")
        raise ValidationError(question % {"one": one, "other": other})
    return days.pop()


def _month(word: str) -> int:
    if word.isdecimal():
        return int(word)
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for number, name in MONTHS.items():
                if name.lower().startswith(word):
                    return number
    raise _unreadable()


def _time(typed: str) -> time:
    if not typed:
        raise ValidationError(_("Add the time of day, such as 19:30."))
    found = _TIME.fullmatch(typed)
    # A bare 7 could be the morning or the evening.
    if not found or not any(found.groups()[1:]):
        raise _unreadable()
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    if hour > 23 or minute > 59:
        raise ValidationError(_("There is no such time of day."))
    return time(hour, minute)
