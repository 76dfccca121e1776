"""Links that give a guest's record in a club to whoever opens them.

An organiser could open one, so it logs nobody in as the guest. It moves the membership and no
more: their other clubs and matches stay where they are, and it shows no hand already dealt.
"""

import secrets
from datetime import datetime
from hashlib import sha256

from django.utils.translation import gettext as _

from accounts import identity
from accounts.locking import lock_user
from accounts.models import User
from clubs import limits
from clubs.models import Member, MemberState, RecordLink
from clubs.selectors.members import can_organise, find_member, joined_member, live_links
from clubs.selectors.nights import table_in_play_for
from clubs.services.changes import as_organiser, changing_club
from clubs.services.membership import check_can_have_another_club, keep_an_organiser
from clubs.services.users import merge_members, played_in_one_round
from games.exceptions import Conflict, NotAllowed, SpentLink
from games.services import seat_links


def make(*, by: Member, member_id: int, now: datetime) -> str:
    """Returns the link's token. It replaces this organiser's earlier one, but no other's."""
    with as_organiser(by):
        member, token = linkable_member(by, member_id), secrets.token_urlsafe(16)
        member.record_links.filter(maker=by, used=False).delete()
        member.record_links.create(
            guest=User.objects.get(memberships=member),
            maker=by,
            digest=_digest(token),
            expires_at=now + limits.RECORD_LINK_LASTS,
        )
        return token


def linkable_member(by: Member, member_id: int) -> Member:
    member = joined_member(by.club, member_id)
    if not member.is_guest:
        refusal = _("%(name)s has an account, and can log in on any device.")
        raise Conflict(refusal % {"name": member.name})
    if member.pk == by.pk:
        raise Conflict(_("For your own record, choose “Move to another device”."))
    return member


def cancel(*, by: Member, member_id: int) -> None:
    with as_organiser(by) as club:
        joined_member(club, member_id).record_links.filter(used=False).delete()


def link_with(token: str, now: datetime) -> RecordLink:
    link = live_links(now).filter(digest=_digest(token)).first()
    if link is None or not can_organise(link.maker):
        raise SpentLink(
            _("That link is used, cancelled or too old. Ask an organiser for a new one.")
        )
    return link


def check_is_not_maker(link: RecordLink, user: User) -> None:
    if link.maker.user_id == user.pk:
        refusal = _("You made this link for %(name)s. It works when they open it on their device.")
        raise Conflict(refusal % {"name": link.member.name})


def use(*, token: str, user: User, now: datetime) -> None:
    """Gives the membership to a user who has said that it is theirs."""
    link = link_with(token, now)
    with lock_user(user, also=link.guest):
        # Asked first, since it locks each of the guest's clubs in order.
        have_met = identity.have_played_together(link.guest, user)
        with changing_club(link.member.club_id) as club:
            link = link_with(token, now)
            member, own = link.member, find_member(club, user.pk)
            check_is_not_maker(link, user)
            _check_may_be(member, own, user, have_met)
            table = table_in_play_for(member)
            RecordLink.objects.filter(pk=link.pk).update(used=True)
            member.record_links.filter(used=False).delete()
            member.attendances.update(no_device=False)
            _move(member, own, user, now)
            keep_an_organiser(club)
            if table and table.match:
                seat_links.pass_seat(
                    code=table.match.code, holder_id=link.guest_id, user=user, now=now
                )


def _check_may_be(member: Member, own: Member | None, user: User, have_met: bool) -> None:
    if own and own.state == MemberState.REMOVED:
        raise NotAllowed(
            _("An organiser removed you from this club, and only one can let you back.")
        )
    if have_met or (own and played_in_one_round(member, own)):
        refusal = _(
            "You and %(name)s have sat at one table or played in one round, so this record "
            "cannot be yours. The link still works for them."
        )
        raise Conflict(refusal % {"name": member.name})
    if own is None or own.state == MemberState.LEFT:
        check_can_have_another_club(user)


def _move(member: Member, own: Member | None, user: User, now: datetime) -> None:
    if own is None:
        member.user, member.no_device = user, False
        member.calendar_link += 1  # The old browser's must end with its membership.
        member.save()
        return
    number = member.name_number if own.name_key == member.name_key else own.name_number
    merge_members(member, own, now)
    # Someone who joined beside their own record need not stay “Ann 2”.
    own.name_number = min(own.name_number, number)
    own.save()


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
