"""Notes who is coming to a night, and ends it."""

from datetime import datetime

from django.utils.translation import gettext as _

from clubs.models import Member, News, Night
from clubs.selectors.nights import night_of
from clubs.services.changes import as_member, as_organiser, require_organiser
from clubs.services.night_news import Change, tell
from games.exceptions import Conflict


def require_open(night: Night) -> None:
    if night.closed and night.round:
        raise Conflict(_("This night has no more rounds to be seated."))
    if night.closed:
        raise Conflict(_("This night was called off."))


def attend(*, by: Member, number: int) -> None:
    """Adds the member to the night from its next round."""
    with as_member(by) as member:
        night = night_of(member.club, number)
        require_open(night)
        night.attendances.update_or_create(
            member=member, defaults={"round": night.round, "answered": True}
        )
        member.attendances.filter(night=night, sits_out=night.round + 1).update(sits_out=None)


def excuse(*, by: Member, number: int, member_id: int) -> None:
    """Leaves a member out from the next round. An organiser can do so for someone else."""
    with as_member(by) as member:
        if member_id != member.pk:
            require_organiser(member)
        night_of(member.club, number).attendances.filter(member=member_id).delete()


def end(*, by: Member, number: int, now: datetime) -> None:
    """Seats no more rounds. Tables in play still count. A night not yet begun is called off."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        if night.closed:
            return
        night.closed, night.drawn = True, []
        night.sequence += night.is_called_off
        night.save()
        if night.is_called_off:
            tell([Change(night, News.CALLED_OFF, night.starts_at)], by=by, now=now)
