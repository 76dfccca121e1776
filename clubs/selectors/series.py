"""Reads a repeating night's dates."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from clubs import repeats
from clubs.models import Night
from clubs.repeats import Repeat


class Schedule(NamedTuple):
    """A series' dates from one of its nights on."""

    repeat: Repeat
    first: datetime  # In the series' zone.
    usual_start: datetime  # Of that night.

    def later_starts(self) -> Iterator[datetime]:
        return (each for each in repeats.starts(self.first, self.repeat) if each > self.usual_start)


def schedule_from(night: Night, start: datetime, repeat: Repeat) -> Schedule:
    """Returns the dates that follow if the night and the rest move to this local start.

    A new hour alone keeps the series' days, so that the 31st is not lost by a change in February.
    """
    series, usual = night.series, night.usual_start
    if series and usual and series.repeat == repeat and usual >= series.first_at:
        usual_day = usual.astimezone(series.local_first.tzinfo).date()
        if start.date() in (usual_day, night.local_start.date()):
            hour = start.timetz()
            first = datetime.combine(series.local_first.date(), hour)
            return Schedule(repeat, first, datetime.combine(usual_day, hour))
    return Schedule(repeat, start, start)


def later_nights(night: Night) -> QuerySet[Night]:
    if night.usual_start is None:
        return Night.objects.none()
    later = Night.objects.filter(series=night.series, usual_start__gt=night.usual_start)
    return later.order_by("usual_start")


def repeat_of(night: Night) -> Repeat | None:
    """Returns how the night repeats, or None if no other follows it."""
    series = night.series
    if series and night.usual_start and (series.due_at or later_nights(night).exists()):
        return Repeat(series.repeat)
    return None
