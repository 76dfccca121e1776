"""Tells those who are coming that a night is near, or that its plan has changed."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import notices
from clubs.models import Attendance, Member, News, Night
from clubs.presenters.dates import time_in_words
from clubs.selectors.nights import night_of

NEAR = timedelta(hours=1)


class Change(NamedTuple):
    night: Night
    news: News
    former_start: datetime

    @property
    def matters_until(self) -> datetime:
        return max(self.former_start, self.night.starts_at) + NEAR


def tell(changes: Sequence[Change], *, by: Member, now: datetime) -> None:
    """Puts each change in the lobbies of those coming, and sends each of them one email of all."""
    theirs: dict[int, list[Change]] = defaultdict(list)
    for change in changes:
        night, coming = change.night, change.night.attendances
        # An email that has yet to go would now be wrong.
        notices.waiting().filter(occasion__startswith=f"night {night.pk} ").delete()
        coming.filter(member=by).update(news="")
        coming.exclude(member=by).update(news=change.news, former_start=change.former_start)
        if now < change.matters_until:
            readers = coming.exclude(member=by).filter(member__user__in=notices.subscribers())
            for user_id in readers.values_list("member__user", flat=True):
                theirs[user_id].append(change)

    readers_of: dict[tuple[Change, ...], list[int]] = defaultdict(list)
    for user_id, told in theirs.items():
        readers_of[tuple(told)].append(user_id)
    for together, user_ids in readers_of.items():
        _email(together, user_ids, now)


def _email(changes: Sequence[Change], user_ids: list[int], now: datetime) -> None:
    night, is_one = changes[0].night, len(changes) == 1
    notices.notify(
        user_ids,
        occasion=f"{'night' if is_one else 'nights from'} {night.pk} change {night.sequence}",
        write=partial(_news, changes),
        path=night.get_absolute_url() if is_one else reverse("club_nights", args=[night.club.code]),
        now=now,
        until=max(change.matters_until for change in changes),
    )


def _news(changes: Sequence[Change]) -> tuple[str, str]:
    subjects, lines = zip(*map(_subject_and_line, changes), strict=True)
    several = _("Changes to the nights of %(club)s") % {"club": changes[0].night.club}
    closing = _(
        "You had said you were coming. A calendar that subscribes to the club’s follows by itself. "
        "If you added a night from its page, download it there again."
    )
    return several if subjects[1:] else subjects[0], "\n\n".join([*lines, closing])


def _subject_and_line(change: Change) -> tuple[str, str]:
    night = change.night
    subject, line = {
        News.MOVED: (
            _("%(night)s has moved"),
            _("%(night)s at %(club)s has moved from %(former)s to %(start)s."),
        ),
        News.CALLED_OFF: (
            _("%(night)s is called off"),
            _("%(night)s at %(club)s, on %(former)s, is called off."),
        ),
        News.BACK_ON: (
            _("%(night)s is back on"),
            _("%(night)s at %(club)s, on %(start)s, is back on."),
        ),
    }[change.news]
    values = {
        "night": night,
        "club": night.club,
        "start": time_in_words(night.local_start),
        "former": time_in_words(change.former_start.astimezone(night.local_start.tzinfo)),
    }
    return subject % values, line % values


def mark_read(*, by: Member, number: int, sequence: int) -> None:
    """Clears the news that a page showed. Any that has come since stays."""
    night = night_of(by.club, number)
    Attendance.objects.filter(night=night, member=by, night__sequence=sequence).update(news="")


def remind(*, now: datetime) -> None:
    """Emails those coming to a night that is near, once for each start that it has had."""
    near = Night.objects.filter(closed=False, round=0, starts_at__range=(now, now + NEAR))
    for night in near.select_related("club"):
        notices.notify(
            night.attendances.values_list("member__user", flat=True),
            occasion=f"night {night.pk} at {night.starts_at.timestamp():.0f}",
            write=partial(_reminder, night),
            path=night.get_absolute_url(),
            now=now,
            until=night.starts_at,
        )


def _reminder(night: Night) -> tuple[str, str]:
    names = {"night": night, "club": night.club}
    text = _("%(night)s at %(club)s starts within the hour. You said you are coming.")
    return _("%(night)s starts soon") % names, text % names
