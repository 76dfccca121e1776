"""Ticks people in at a night's door. Each change says what is wanted, so repeating it is safe."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime

from clubs.models import Member, Night
from clubs.selectors.members import joined_member
from clubs.selectors.nights import night_of
from clubs.services import named_members
from clubs.services.changes import as_organiser
from clubs.services.nights import require_open


@contextmanager
def running_night(by: Member, number: int) -> Iterator[Night]:
    """Locks the club for an organiser, and yields a night that has rounds to come."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        require_open(night)
        yield night


def tick_in(*, by: Member, number: int, member_id: int) -> None:
    with running_night(by, number) as night:
        _tick_in(night, joined_member(night.club, member_id))


def _tick_in(night: Night, member: Member) -> None:
    here = {"arrived": True, "round": night.round}
    night.attendances.update_or_create(
        member=member, defaults=here, create_defaults=here | {"answered": False}
    )


def untick(*, by: Member, number: int, member_id: int) -> None:
    """Before the first round, their own answer stands. After it, they have gone home."""
    with running_night(by, number) as night:
        theirs = night.attendances.filter(member=member_id, arrived=True)
        if night.round or not theirs.filter(answered=True).update(arrived=False):
            theirs.delete()


def add_and_tick_in(*, by: Member, number: int, name: str, now: datetime) -> Member:
    with running_night(by, number) as night:
        member = named_members.add(by=by, name=name, now=now)
        _tick_in(night, member)
        return member


def note_device(*, by: Member, number: int, member_id: int, no_device: bool) -> None:
    """Notes that someone is here with no device on this night, or has one again."""
    with running_night(by, number) as night:
        member = joined_member(night.club, member_id)
        if no_device:
            _tick_in(night, member)
        night.attendances.filter(member=member).update(no_device=no_device)


def leave_out_unticked(*, by: Member, number: int, member_ids: Collection[int]) -> None:
    """Leaves out those whom the organiser saw unticked, unless they have been ticked since."""
    with running_night(by, number) as night:
        night.attendances.filter(member__in=member_ids, arrived=False).delete()
