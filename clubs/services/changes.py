"""The frame of every change to a club. Locks are taken in one order: user, club, table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from clubs.exceptions import NoSuchClub, NotAMember
from clubs.models import Club, Member, MemberState
from clubs.selectors.members import has_a_say, record_of
from games.exceptions import NotAllowed


@contextmanager
def changing(club_id: int) -> Iterator[Club]:
    with transaction.atomic():
        # A stronger lock would hold up every match that ends and refers to the club.
        club = Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()
        if club is None:
            raise NoSuchClub
        yield club
        Club.objects.filter(pk=club_id).update(revision=F("revision") + 1)


@contextmanager
def acting_as(asker: Member) -> Iterator[Member]:
    """Yields the member as they are now: they may have been removed since their request began."""
    with changing(asker.club_id) as club:
        member = record_of(club, asker.user_id)
        if member is None or member.state != MemberState.JOINED:
            raise NotAMember
        yield member


@contextmanager
def organising(asker: Member) -> Iterator[Club]:
    with acting_as(asker) as member:
        require_a_say(member)
        yield member.club


def require_a_say(member: Member) -> None:
    if not has_a_say(member):
        raise NotAllowed(_("Only an organiser can do that."))
