"""Keeps a repeating night's next dates planned, and moves or stops them.

All but `extend_due` run under the caller's lock on the club.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs import limits, repeats
from clubs.exceptions import NoSuchClub
from clubs.models import Club, News, Night, Series
from clubs.presenters.dates import time_in_words
from clubs.repeats import Repeat
from clubs.selectors.series import Schedule, later_nights, repeat_of
from clubs.services.changes import changing_club
from clubs.services.night_news import Change
from games.exceptions import Conflict

_SAME_WEEK = timedelta(days=3, hours=12)


def add_night(club: Club, **fields: Any) -> Night:
    number = club.nights.aggregate(last=Max("number", default=0))["last"] + 1
    return club.nights.create(number=number, **fields)


def begin(night: Night, repeat: Repeat, now: datetime) -> None:
    """Makes the night the first of a series."""
    _check_has_room(night.club)
    night.series = night.club.series.create(
        **night.details, repeat=repeat, first_at=night.starts_at, zone=night.zone or "UTC"
    )
    night.usual_start, night.own_fields = night.starts_at, []
    night.save()
    _extend(night.series, now)


def _check_has_room(club: Club) -> None:
    if club.series.exclude(due_at=None).count() >= limits.MOST_SERIES:
        refusal = ngettext(
            "A club can have %(most)s night that repeats at most. Stop one first.",
            "A club can have %(most)s nights that repeat at most. Stop one first.",
            limits.MOST_SERIES,
        )
        raise Conflict(refusal % {"most": limits.MOST_SERIES})


def extend_due(*, now: datetime) -> None:
    """Plans the next date of each series whose last has passed, whether or not it was played."""
    for pk, club_id in Series.objects.filter(due_at__lte=now).values_list("pk", "club"):
        with suppress(NoSuchClub), changing_club(club_id) as club:
            for series in club.series.filter(pk=pk, due_at__lte=now):
                _extend(series, now)


def _extend(series: Series, now: datetime) -> None:
    """Plans dates after the latest. Any that passed while the site was down are left out."""
    planned = series.nights.filter(usual_start__gt=now).values_list("usual_start", flat=True)
    ahead = sorted(filter(None, planned))
    after = max([now, *ahead])
    for start in (each for each in series.starts() if each > after):
        has_room_at = ahead[-limits.DATES_AHEAD] if len(ahead) >= limits.DATES_AHEAD else now
        series.due_at = max(has_room_at, start - limits.FURTHEST_AHEAD)
        if series.due_at > now:
            break
        _add_date(series, start)
        ahead.append(start)
    series.save()


def _add_date(series: Series, start: datetime) -> None:
    dates = {"starts_at": start, "usual_start": start, "zone": series.zone}
    add_night(series.club, series=series, **series.details, **dates)


def stop_after(night: Night, series: Series, now: datetime) -> list[Change]:
    """Calls off the later nights, and plans no more."""
    series.due_at = None
    series.save()
    return [change for later in _to_come(night, now) for change in _drop(later)]


def reschedule(night: Night, series: Series, schedule: Schedule, now: datetime) -> list[Change]:
    """Gives the night and the later ones new dates. Those who are coming to one stay coming."""
    _check_follows_on(night, series, schedule.usual_start)
    later, was = _to_come(night, now), repeat_of(night)
    goes_on = series.due_at is not None or schedule.repeat != was
    if goes_on and series.due_at is None:
        _check_has_room(night.club)
    series.repeat, series.first_at = schedule.repeat, schedule.first
    series.zone = night.zone or "UTC"
    series.save()
    night.usual_start = schedule.usual_start
    night.save()

    starts = (each for each in schedule.later_starts() if each > now)
    if was and repeats.as_often(was, schedule.repeat):
        changes = [
            change
            for each, start in zip(later, starts, strict=False)
            for change in _move(each, start, series.zone)
        ]
    else:
        changes = _refit(series, later, starts)
    if goes_on:
        _extend(series, now)
    return changes


def _check_follows_on(night: Night, series: Series, start: datetime) -> None:
    earlier = series.nights.filter(usual_start__lt=night.usual_start, usual_start__gte=start)
    if last := earlier.order_by("usual_start").last():
        refusal = _("The night before this one is on %(start)s. The later ones must come after it.")
        raise Conflict(refusal % {"start": time_in_words(last.local_start)})


def _to_come(night: Night, now: datetime) -> list[Night]:
    return list(later_nights(night).filter(usual_start__gt=now))


def _refit(series: Series, nights: list[Night], starts: Iterator[datetime]) -> list[Change]:
    """Keeps each night that is within three days of a new date, and drops the others."""
    unplaced = {night.usual_start: night for night in nights if night.usual_start}
    needed = [start for start, night in unplaced.items() if _has_plans(night)]
    changes = []
    for count, start in enumerate(starts, 1):
        is_needed = any(start < each + _SAME_WEEK for each in needed)
        if not unplaced or (count >= limits.DATES_AHEAD and not is_needed):
            break
        if near := next((each for each in unplaced if abs(each - start) < _SAME_WEEK), None):
            changes += _move(unplaced.pop(near), start, series.zone)
        else:
            _add_date(series, start)
    return changes + [change for night in unplaced.values() for change in _drop(night)]


def _has_plans(night: Night) -> bool:
    is_changed = night.closed or bool(night.own_fields) or night.starts_at != night.usual_start
    return is_changed or night.attendances.exists()


def _move(night: Night, start: datetime, zone: str) -> list[Change]:
    """A night that was moved alone keeps its own start, and one that was skipped stays so."""
    former = night.starts_at
    if former == night.usual_start and former != start and not night.round:
        night.starts_at, night.zone, night.sequence = start, zone, night.sequence + 1
    night.usual_start = start
    night.save()
    is_news = night.starts_at != former and not night.closed
    return [Change(night, News.MOVED, former)] if is_news else []


def _drop(night: Night) -> list[Change]:
    """The row stays, so that its page and its calendar entry can say that it is off."""
    is_news = not (night.closed or night.round)
    if is_news:
        night.closed, night.drawn, night.sequence = True, [], night.sequence + 1
    night.usual_start = None
    night.save()
    return [Change(night, News.CALLED_OFF, night.starts_at)] if is_news else []
