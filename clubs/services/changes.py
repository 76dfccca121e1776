"""Locks a club for a change, and checks who asks. Locks go in one order: user, club, table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from clubs.exceptions import NoSuchClub, NotAMember
from clubs.models import Club, Member, MemberState
from clubs.selectors.members import can_organise, find_member
from games.exceptions import NotAllowed


@contextmanager
def changing_club(club_id: int) -> Iterator[Club]:
    with transaction.atomic():
        # A stronger lock would hold up every match that ends and refers to the club.
        club = Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()
        if club is None:
            raise NoSuchClub
        yield club
        Club.objects.filter(pk=club_id).update(revision=F("revision") + 1)


@contextmanager
def as_member(asker: Member) -> Iterator[Member]:
    """Yields the member as they are now: they may have been removed since their request began."""
    with changing_club(asker.club_id) as club:
        member = find_member(club, asker.user_id)
        if member is None or member.state != MemberState.JOINED:
            raise NotAMember
        yield member


@contextmanager
def as_organiser(asker: Member) -> Iterator[Club]:
    with as_member(asker) as member:
        require_organiser(member)
        yield member.club


def require_organiser(member: Member) -> None:
    if not can_organise(member):
        raise NotAllowed(_("Only an organiser can do that."))
