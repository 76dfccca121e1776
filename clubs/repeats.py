"""Works out the dates of a repeating night. They keep their local hour when the clocks change."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count

from django.db.models import TextChoices


class Repeat(TextChoices):
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"  # As in "the second Tuesday". A fifth one means the last.
    MONTHLY_LAST = "monthly_last"  # As in "the last Tuesday".
    MONTHLY_DATE = "monthly_date"  # As in "the 31st", or the last day of a shorter month.


_WEEKS_APART = {Repeat.WEEKLY: 1, Repeat.FORTNIGHTLY: 2}
LAST_WEEK = 5


def starts(first: datetime, repeat: Repeat) -> Iterator[datetime]:
    """Yields every start in UTC, without end, from `first`, which is in the night's own zone.

    An hour that the clocks skip becomes the next, and one that comes twice is the earlier.
    """
    yield first.astimezone(UTC)
    for step in count(1):
        day = _day(first.date(), repeat, step)
        yield datetime.combine(day, first.time().replace(fold=0), first.tzinfo).astimezone(UTC)


def _day(first: date, repeat: Repeat, step: int) -> date:
    if weeks := _WEEKS_APART.get(repeat):
        return first + timedelta(weeks=weeks * step)
    years, month = divmod(first.month - 1 + step, 12)
    year, month = first.year + years, month + 1
    days = [date(year, month, day + 1) for day in range(monthrange(year, month)[1])]
    if repeat == Repeat.MONTHLY_DATE:
        return days[: first.day][-1]
    week = LAST_WEEK if repeat == Repeat.MONTHLY_LAST else week_of_month(first)
    return [day for day in days if day.weekday() == first.weekday()][:week][-1]


def week_of_month(day: date) -> int:
    return (day.day + 6) // 7


def is_in_last_week(day: date) -> bool:
    return (day + timedelta(weeks=1)).month != day.month


def as_often(one: Repeat, other: Repeat) -> bool:
    return _WEEKS_APART.get(one) == _WEEKS_APART.get(other)
