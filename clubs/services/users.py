"""Updates a user's memberships when they are renamed, banned, deleted or merged."""

from contextlib import suppress
from datetime import datetime

from django.db.models import Q

from accounts.models import User
from accounts.signals import Overlap
from clubs.exceptions import NoSuchClub
from clubs.models import SCORE_FIELDS, Club, Invitation, Member, MemberState, Pair
from clubs.selectors.members import find_member
from clubs.services.changes import changing_club
from clubs.services.membership import end_membership, keep_an_organiser, leave
from clubs.services.names import claim_name
from clubs.services.scores import add_to_season


def _club_ids(user: User) -> list[int]:
    return list(user.memberships.order_by("club_id").values_list("club", flat=True))


def leave_every_club(*, user: User, now: datetime) -> None:
    for club_id in _club_ids(user):
        with suppress(NoSuchClub):
            leave(club_id=club_id, user_id=user.pk, now=now)


def erase(*, user: User, now: datetime) -> None:
    """Runs in the transaction that deletes a user. Their scores stay, nameless, for the others."""
    # Anyone who is joining a club as them finishes first, or is refused.
    list(User.objects.select_for_update(no_key=True).filter(pk=user.pk).values("pk"))
    leave_every_club(user=user, now=now)
    user.memberships.filter(sittings=None).delete()
    user.memberships.update(
        user=None, guest_name="", name_key="", name_number=1, state=MemberState.LEFT
    )


def follow_account(*, user: User) -> None:
    """Updates their name in each club. A guest who signed up may become its organiser."""
    for club_id in _club_ids(user):
        with suppress(NoSuchClub), changing_club(club_id) as club:
            _settle_in(club, user)


def _settle_in(club: Club, user: User) -> None:
    if member := find_member(club, user.pk):
        claim_name(member)
    keep_an_organiser(club)


def overlap(*, guest: User, user: User) -> Overlap:
    """Compares their clubs. It locks the guest's, so that no round is seated before the merge."""
    found = Overlap.NONE
    for club_id in _club_ids(guest):
        with suppress(NoSuchClub), changing_club(club_id) as club:
            theirs, own = find_member(club, guest.pk), find_member(club, user.pk)
            if theirs and own and played_in_one_round(theirs, own):
                return Overlap.PLAY
            if theirs and own:
                found = Overlap.CLUB
    return found


def played_in_one_round(one: Member, other: Member) -> bool:
    return not _rounds_of(one).isdisjoint(_rounds_of(other))


def _rounds_of(member: Member) -> set[tuple[int, int]]:
    return set(member.sittings.values_list("table__night", "table__round"))


def take_over_memberships(*, guest: User, user: User, now: datetime) -> None:
    """Gives the user every club of a guest who is being merged, with their scores."""
    for club_id in _club_ids(guest):
        with suppress(NoSuchClub), changing_club(club_id) as club:
            theirs, own = find_member(club, guest.pk), find_member(club, user.pk)
            if theirs and own:
                merge_members(theirs, own, now)
            else:
                club.members.filter(user=guest).update(user=user)
            _settle_in(club, user)


def merge_members(guest: Member, own: Member, now: datetime) -> None:
    """Joins two memberships. A merge never undoes a removal, and never demotes the account."""
    guest.sittings.update(member=own)
    for season_id, *score in guest.standings.values_list("season", *SCORE_FIELDS):
        add_to_season(season_id, own.pk, dict(zip(SCORE_FIELDS, score, strict=True)))
    guest.amendments.update(made_by=own)
    guest.undone_amendments.update(undone_by=own)
    guest.record_links.filter(used=True).update(member=own)
    _merge_pairs(guest, own)
    ticked_in = guest.attendances.filter(arrived=True).values("night")
    own.attendances.filter(night__in=ticked_in).update(arrived=True)
    guest.attendances.exclude(night__in=own.attendances.values("night")).update(member=own)
    guest.invitations.exclude(match__in=own.invitations.values("match")).update(member=own)
    Invitation.objects.filter(sender=guest).update(sender=own)
    guest.delete()
    if own.state == MemberState.REMOVED:
        end_membership(own, MemberState.REMOVED, now)
    elif own.state != MemberState.JOINED and guest.state != MemberState.LEFT:
        own.state = guest.state
        own.save()


def _merge_pairs(guest: Member, own: Member) -> None:
    """Keeps the guest's fixed partner, except on a night when the other membership has one."""
    taken = Pair.objects.filter(Q(one=own) | Q(other=own)).values("night")
    for side in ("one", "other"):
        Pair.objects.filter(**{side: guest}).exclude(night__in=taken).update(**{side: own})
