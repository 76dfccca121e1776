"""Lists a member's table on the club's page, and invites members to it by name."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.locking import lock_user
from accounts.models import User
from clubs import limits
from clubs.models import ClubTable, Invitation, Member, MemberState
from clubs.selectors.members import member_in
from clubs.selectors.tables import unanswered_invitations
from clubs.services.changes import as_member
from games.exceptions import Conflict, Missing, Refusal
from games.selectors.invitations import blocked_with
from games.selectors.tables import get_table
from games.services import seat_checks, seating
from games.services.changes import require_seat


def list_table(*, by: Member, code: str) -> None:
    with as_member(by) as member:
        # It may have ended already, and cannot do so meanwhile.
        table = get_table(code, lock=True)
        member.club.tables.create(match_id=table.id, ended_at=table.finished_at)


def list_rematch(*, match_id: int, rematch_id: int) -> None:
    if listed := ClubTable.objects.filter(match=match_id).first():
        ClubTable.objects.create(club_id=listed.club_id, match_id=rematch_id)


def invite(*, user: User, by: Member, member_id: int, code: str) -> None:
    with lock_user(user), as_member(by) as sender:
        table, member = get_table(code), member_in(sender.club, member_id)
        require_seat(table, user.pk)
        name = {"name": member.name}
        if member.state != MemberState.JOINED:
            raise Conflict(_("They are not a member of the club."))
        if table.player_for(member.user_id):
            raise Conflict(_("%(name)s already has a seat here.") % name)
        if member.user_id in dict(table.removed):
            raise Conflict(_("The host removed %(name)s from this table.") % name)
        if member.user_id in blocked_with(user.pk):
            raise Conflict(
                _("You and %(name)s cannot invite each other, because of a block.") % name
            )
        if member.is_guest and table.terms.rated:
            raise Refusal(_("%(name)s is a guest, and a rated table needs an account.") % name)
        seat_checks.check_can_join(table, guest_name=None)
        earlier = Invitation.objects.filter(match=table.id, member__user=member.user_id).first()
        if earlier and earlier.declined:
            raise Conflict(_("%(name)s has said no to this table.") % name)
        if earlier:
            return
        if unanswered_invitations().filter(sender__user=user).count() >= limits.MOST_INVITATIONS:
            refusal = ngettext(
                "You have %(most)s invitation awaiting an answer, which is the most there can be. "
                "It ends when its table starts or is cancelled.",
                "You have %(most)s invitations awaiting an answer, which is the most there can be. "
                "They end when their table starts or is cancelled.",
                limits.MOST_INVITATIONS,
            )
            raise Conflict(refusal % {"most": limits.MOST_INVITATIONS})
        Invitation.objects.create(match_id=table.id, member=member, sender=sender)


def accept(*, user: User, invitation_id: int, now: datetime) -> str:
    """Takes a seat, and returns the table's code."""
    invitation = _invitation(user, invitation_id)
    code, name = invitation.match.code, invitation.member.guest_name if user.is_guest else ""
    seating.join(code=code, user=user, guest_name=name, now=now)
    return code


@transaction.atomic
def decline(*, user: User, invitation_id: int) -> None:
    Invitation.objects.filter(pk=_invitation(user, invitation_id).pk).update(declined=True)


def close_invitation(*, match_id: int, user_id: int) -> None:
    """Deletes the invitation of someone who gave up their seat, so that it does not come back."""
    Invitation.objects.filter(match=match_id, member__user=user_id).delete()


def _invitation(user: User, invitation_id: int) -> Invitation:
    mine = Invitation.objects.filter(pk=invitation_id, member__user=user)
    invitation = mine.select_related("match", "member").first()
    if invitation is None:
        raise Missing(_("You have no such invitation."))
    return invitation
