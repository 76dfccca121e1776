"""Adds members to a club, promotes them and removes them."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.locking import lock_user
from accounts.models import User
from accounts.text import name_key
from clubs import limits
from clubs.models import Club, Invitation, Member, MemberState, Pair, RecordLink
from clubs.selectors.members import (
    find_member,
    joined_member,
    member_in,
    members_of,
    memberships_of,
    people_of,
)
from clubs.selectors.nights import table_in_play_for
from clubs.services.changes import as_organiser, changing_club
from clubs.services.codes import renew_code
from games.exceptions import Conflict, NotAllowed, Refusal, SpentLink
from games.services import absence

# A page that asks every few seconds need not write as often.
_SEEN_LATELY = timedelta(seconds=30)


def check_can_have_another_club(user: User) -> None:
    if memberships_of(user.pk).count() >= limits.MOST_CLUBS:
        refusal = ngettext(
            "Nobody can be in more than %(most)s club. Leave one first.",
            "Nobody can be in more than %(most)s clubs. Leave one first.",
            limits.MOST_CLUBS,
        )
        raise Conflict(refusal % {"most": limits.MOST_CLUBS})


def check_is_invited(club: Club, code: str, known: Member | None) -> None:
    if known and known.state == MemberState.REMOVED:
        raise NotAllowed(
            _("An organiser removed you from this club, and only one can let you back.")
        )
    if code != club.code:
        raise SpentLink(
            _(
                "This club has renewed its invitation, so ask a member for the new link. If you "
                "are a member, log in, or open this in the browser that you joined with."
            )
        )


def check_can_join(club: Club, *, guest_name: str, now: datetime) -> None:
    check_has_room(club)
    applicants = club.members.filter(state=MemberState.ASKED)
    if club.needs_approval and applicants.count() >= limits.MOST_APPLICANTS:
        refusal = ngettext(
            "%(most)s person is already waiting to be let in. Try again later.",
            "%(most)s people are already waiting to be let in. Try again later.",
            limits.MOST_APPLICANTS,
        )
        raise Conflict(refusal % {"most": limits.MOST_APPLICANTS})
    people = people_of(club, now).values()
    taken = {
        name_key(each.name)
        for each in people
        if each.state in (MemberState.JOINED, MemberState.ASKED)
    }
    if name_key(guest_name) in taken:
        raise Refusal(
            _(
                "Someone in this club has that name. If it is you, log in, or ask an organiser for "
                "a link to your record. If not, add an initial."
            )
        )


def check_has_room(club: Club) -> None:
    if members_of(club).count() >= limits.MOST_MEMBERS:
        refusal = ngettext(
            "This club is full: a club has at most %(most)s member.",
            "This club is full: a club has at most %(most)s members.",
            limits.MOST_MEMBERS,
        )
        raise Conflict(refusal % {"most": limits.MOST_MEMBERS})


def join(*, club: Club, code: str, user: User, guest_name: str = "", now: datetime) -> None:
    """Makes the user a member, or an applicant where an organiser must approve."""
    with lock_user(user), changing_club(club.pk) as club:
        known = find_member(club, user.pk)
        if known and known.state in (MemberState.JOINED, MemberState.ASKED):
            return
        name = guest_name or user.guest_name
        check_is_invited(club, code, known)
        check_can_have_another_club(user)
        check_can_join(club, guest_name=name, now=now)
        member = known or Member(club=club, user=user)
        member.state = MemberState.ASKED if club.needs_approval else MemberState.JOINED
        member.guest_name, member.joined_at = name, now
        member.save()
        keep_an_organiser(club)


def admit(*, by: Member, member_id: int, now: datetime) -> None:
    with as_organiser(by) as club:
        member = member_in(club, member_id)
        if member.state == MemberState.JOINED:
            return
        if member.state != MemberState.ASKED:
            raise Conflict(_("They are no longer asking to join."))
        check_has_room(club)
        member.state, member.joined_at = MemberState.JOINED, now
        member.save()
        keep_an_organiser(club)


def remove(*, by: Member, member_id: int, now: datetime) -> Club:
    """Removes a member or turns an applicant away. Returns the club, whose code may be new."""
    with as_organiser(by) as club:
        member = member_in(club, member_id)
        if member.pk == by.pk:
            raise Refusal(_("You cannot remove yourself, but you can leave the club."))
        expel(member, now)
        return club


def expel(member: Member, now: datetime) -> None:
    """Shuts someone out, even if they have just left. The caller holds the club's lock."""
    if member.state == MemberState.REMOVED:
        return
    if removal_renews(member):
        renew_code(member.club)
    end_membership(member, MemberState.REMOVED, now)


def removal_renews(member: Member) -> bool:
    """Says whether removing them replaces the code, which they could use under another name."""
    is_kept_out = member.state == MemberState.ASKED and member.club.needs_approval
    return not (is_kept_out or member.no_device)


def let_back(*, by: Member, member_id: int) -> Member:
    """Lets them join again. Someone with no device cannot, so they are made a member at once."""
    with as_organiser(by) as club:
        member = member_in(club, member_id)
        if member.state == MemberState.REMOVED:
            if member.no_device:
                check_has_room(club)
            member.state = MemberState.JOINED if member.no_device else MemberState.LEFT
            member.save()
        return member


def promote(*, by: Member, member_id: int) -> None:
    with as_organiser(by) as club:
        member = joined_member(club, member_id)
        if member.is_guest:
            raise Refusal(_("An organiser needs an account. Ask them to sign up first."))
        member.organiser = True
        member.save()


def leave(*, club_id: int, user_id: int | None, now: datetime) -> None:
    """Ends the user's membership, or withdraws their request to join."""
    with changing_club(club_id) as club:
        member = find_member(club, user_id)
        if member and member.state in (MemberState.JOINED, MemberState.ASKED):
            end_membership(member, MemberState.LEFT, now)


def end_membership(member: Member, state: MemberState, now: datetime) -> None:
    """Ends it under the caller's lock on the club, which goes when nobody can open it."""
    club = member.club
    member.state, member.organiser = state, False
    member.calendar_link += 1
    member.save()
    member.attendances.all().delete()
    Pair.objects.filter(Q(one=member) | Q(other=member)).delete()
    RecordLink.objects.filter(Q(member=member) | Q(maker=member), used=False).delete()
    Invitation.objects.filter(Q(member=member) | Q(sender=member)).delete()
    if (table := table_in_play_for(member)) and table.match:
        with suppress(NotAllowed):  # They have just left it themselves.
            absence.leave(code=table.match.code, user_id=member.user_id, now=now)
    if not members_of(club).filter(no_device=False).exists():
        club.delete()
        return
    keep_an_organiser(club)


def keep_an_organiser(club: Club) -> None:
    """If the club has no organiser, promotes its longest-standing member with an account."""
    if not members_of(club).filter(organiser=True).exists():
        heir = members_of(club).filter(user__guest_name="").order_by("joined_at", "pk").first()
        if heir:
            club.members.filter(pk=heir.pk).update(organiser=True)


def note_visit(*, member: Member, now: datetime) -> None:
    """Shows the member as online in all their clubs."""
    if member.seen_at is None or abs(now - member.seen_at) > _SEEN_LATELY:
        Member.objects.filter(user=member.user_id).update(seen_at=now)
