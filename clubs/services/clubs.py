"""Creates a club, and changes its settings, its code and its seasons."""

import logging
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.locking import lock_user
from accounts.models import User
from clubs.models import Club, Member, MemberState, Season
from clubs.services.changes import as_member, as_organiser
from clubs.services.codes import renew_code, unused_code
from clubs.services.membership import check_can_have_another_club
from games.exceptions import Conflict, NotAllowed

logger = logging.getLogger(__name__)


def create_club(*, user: User, name: str, needs_approval: bool = False, now: datetime) -> Club:
    if user.is_guest:
        raise NotAllowed(_("A club’s organiser needs an account. Sign up or log in first."))
    with lock_user(user):
        check_can_have_another_club(user)
        club = Club.objects.create(
            code=unused_code(), name=name, needs_approval=needs_approval, created_at=now
        )
        club.members.create(user=user, state=MemberState.JOINED, organiser=True, joined_at=now)
        club.seasons.create(number=1)
    logger.info("Club %s was founded.", club.pk)
    return club


def change(*, by: Member, name: str, needs_approval: bool, notice: str, description: str) -> None:
    with as_organiser(by) as club:
        club.name, club.needs_approval = name, needs_approval
        club.notice, club.description = notice, description
        club.save()


def renew_calendar_link(*, by: Member) -> None:
    with as_member(by) as member:
        member.calendar_link += 1
        member.save(update_fields=["calendar_link"])


def renew(*, by: Member, code: str) -> Club:
    """Replaces that code. A repeated request finds it replaced, and does nothing."""
    with as_organiser(by) as club:
        if club.code == code:
            renew_code(club)
        return club


def name_season(*, by: Member, name: str, seen: str = "") -> None:
    with as_organiser(by) as club:
        club.seasons.filter(pk=_latest_season(club, name, seen).pk).update(name=name)


def begin_season(*, by: Member, name: str, seen: str = "") -> None:
    """Starts a season. If no night of the latest has begun, it only renames that one."""
    with as_organiser(by) as club:
        season = _latest_season(club, name, seen)
        if season.night_set.exists():
            club.seasons.create(number=season.number + 1, name=name)
        else:
            name_season(by=by, name=name)


def _latest_season(club: Club, name: str, seen: str) -> Season:
    """Refuses if it is not the one whose `label` was seen, unless this is a second tap."""
    season = club.seasons.latest()
    if seen and seen != season.label and name != season.name:
        refusal = _("Someone has just named the season “%(theirs)s”, so “%(yours)s” was not saved.")
        raise Conflict(refusal % {"theirs": season, "yours": name})
    return season
