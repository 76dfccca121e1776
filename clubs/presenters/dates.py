"""Words a night's start, and how it repeats."""

from datetime import datetime

from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs import repeats
from clubs.repeats import Repeat

_DAYS_IN_EVERY_MONTH = 28


def local_time_in_words(local: datetime) -> str:
    # Translators: a weekday, date and time, in the letters of Django's `date` filter.
    return date_format(local, _("l j F Y, H:i"))


def time_in_words(local: datetime) -> str:
    """Names the zone, for an email or a message that no script can put into the reader's own."""
    return f"{local_time_in_words(local)} ({str(local.tzinfo).replace('_', ' ')})"


def repeat_in_words(repeat: Repeat, first: datetime | None) -> str:
    """`first` is a local start, or None while no date has been chosen."""
    if first is None:
        plain = {Repeat.WEEKLY: _("Every week"), Repeat.FORTNIGHTLY: _("Every two weeks")}
        return plain.get(repeat, _("Every month"))
    if repeat == Repeat.WEEKLY:
        sentence = _("Every week, on %(weekday)s")
    elif repeat == Repeat.FORTNIGHTLY:
        sentence = _("Every two weeks, on %(weekday)s")
    elif repeat == Repeat.MONTHLY_DATE and first.day > _DAYS_IN_EVERY_MONTH:
        sentence = _("Every month, on day %(day)s, or on the last day of a shorter month")
    elif repeat == Repeat.MONTHLY_DATE:
        sentence = _("Every month, on day %(day)s")
    else:
        sentence = (
            _("Every month, on the first %(weekday)s"),
            _("Every month, on the second %(weekday)s"),
            _("Every month, on the third %(weekday)s"),
            _("Every month, on the fourth %(weekday)s"),
            _("Every month, on the last %(weekday)s"),
        )[-1 if repeat == Repeat.MONTHLY_LAST else repeats.week_of_month(first) - 1]
    return sentence % {"weekday": WEEKDAYS[first.weekday()], "day": first.day}
