"""Plans a night, notes who is coming, reminds them, and ends it."""

from datetime import datetime, timedelta
from functools import partial

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import notices
from clubs import limits
from clubs.models import Member, Night
from clubs.selectors.nights import night_of, open_nights
from clubs.services.changes import as_member, as_organiser, require_organiser
from games.exceptions import Conflict
from games.models.terms import Terms

NEAR = timedelta(hours=1)


def plan(*, by: Member, terms: Terms, rounds: int, starts_at: datetime, name: str = "") -> Night:
    with as_organiser(by) as club:
        if open_nights(club).count() >= limits.MOST_OPEN_NIGHTS:
            refusal = ngettext(
                "A club can have %(most)s night planned at most. Call one off first.",
                "A club can have %(most)s nights planned at most. Call one off first.",
                limits.MOST_OPEN_NIGHTS,
            )
            raise Conflict(refusal % {"most": limits.MOST_OPEN_NIGHTS})
        return club.nights.create(
            number=club.nights.aggregate(last=Max("number", default=0))["last"] + 1,
            name=name,
            starts_at=starts_at,
            rounds=rounds,
            game=terms.game.key,
            rules=terms.game.rulebook.rules_to_dict(terms.rules),
            size=terms.size,
            target=terms.length.target,
            deal_count=terms.length.deals,
            clock=terms.clock,
            hints=terms.hints,
            chat=terms.chat,
            watchable=terms.watchable,
        )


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
        night.closed, night.drawn = True, []
        night.save()
        if night.is_called_off:
            _tell_it_is_off(night, by, now)


def _tell_it_is_off(night: Night, by: Member, now: datetime) -> None:
    notices.mark_done(notices.waiting().filter(occasion=f"night {night.pk}"))
    if now < (until := night.starts_at + NEAR):
        notices.notify(
            night.attendances.exclude(member=by).values_list("member__user", flat=True),
            occasion=f"night {night.pk} off",
            write=partial(_cancellation, night),
            path=night.get_absolute_url(),
            now=now,
            until=until,
        )


def _cancellation(night: Night) -> tuple[str, str]:
    names = {"night": night, "club": night.club}
    text = _("%(night)s at %(club)s is called off. You had said you were coming.")
    return _("%(night)s is called off") % names, text % names


def remind(*, now: datetime) -> None:
    """Emails those coming to a night that is near. It can be repeated: nobody is told twice."""
    near = Night.objects.filter(closed=False, round=0, starts_at__range=(now, now + NEAR))
    for night in near.select_related("club"):
        notices.notify(
            night.attendances.values_list("member__user", flat=True),
            occasion=f"night {night.pk}",
            write=partial(_reminder, night),
            path=night.get_absolute_url(),
            now=now,
            until=night.starts_at,
        )


def _reminder(night: Night) -> tuple[str, str]:
    names = {"night": night, "club": night.club}
    text = _("%(night)s at %(club)s starts within the hour. You said you are coming.")
    return _("%(night)s starts soon") % names, text % names
