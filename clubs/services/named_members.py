"""Adds and renames members who have no device. Each is a guest whom no browser has been."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts import guests
from accounts.text import name_key
from clubs.models import Club, Member, MemberState
from clubs.selectors.members import joined_member, people_of
from clubs.services.changes import as_organiser
from clubs.services.membership import check_has_room
from games.exceptions import Conflict


def add(*, by: Member, name: str, now: datetime) -> Member:
    with as_organiser(by) as club:
        _check_is_free(club, name, now)
        check_has_room(club)
        return club.members.create(
            user=guests.create_guest(name),
            guest_name=name,
            no_device=True,
            state=MemberState.JOINED,
            joined_at=now,
        )


def rename(*, by: Member, member_id: int, name: str, now: datetime) -> None:
    with as_organiser(by) as club:
        member = joined_member(club, member_id)
        if not member.no_device:
            raise Conflict(_("Only a member with no device can be renamed by an organiser."))
        _check_is_free(club, name, now, but_for=member.pk)
        member.guest_name = name
        member.save()


def _check_is_free(club: Club, name: str, now: datetime, but_for: int | None = None) -> None:
    refusals = {
        MemberState.JOINED.value: _(
            "%(name)s is already a member. If this is someone else, add an initial."
        ),
        MemberState.ASKED.value: _(
            "%(name)s is asking to join. Let them in, or add an initial if this is someone else."
        ),
        MemberState.REMOVED.value: _(
            "%(name)s was removed from the club. Let them back under Members, or add an initial if "
            "this is someone else."
        ),
    }
    for person in people_of(club, now).values():
        is_namesake = person.id != but_for and name_key(person.name) == name_key(name)
        if is_namesake and person.state in refusals:
            raise Conflict(refusals[person.state] % {"name": person.name})
