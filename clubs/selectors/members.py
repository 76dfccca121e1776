"""Reads clubs and their members."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import BigIntegerField, Count, F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.sorting import alphabetical
from accounts.text import DELETED_PLAYER
from clubs.exceptions import NoSuchClub
from clubs.models import Club, Member, MemberState, RecordLink
from games.exceptions import Conflict, Missing
from games.models import Seat
from games.models.default_names import numbered

ONLINE_FOR = timedelta(seconds=45)


class MemberSummary(NamedTuple):
    """A member, past or present, or someone who has asked to be one."""

    id: int
    name: str  # Unique in the club.
    state: str
    is_guest: bool
    organiser: bool
    online: bool
    no_device: bool


def club_with(code: str) -> Club:
    """Finds a club by its code, or by a former one."""
    club = Club.objects.filter(code=code).first()
    club = club or Club.objects.filter(former_codes__code=code).first()
    if club is None:
        raise NoSuchClub
    return club


def find_member(club: Club, user_id: int | None) -> Member | None:
    """Returns the user's row in the club, in any state, if they have one."""
    return club.members.select_related("user").filter(user=user_id).first() if user_id else None


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.filter(state=MemberState.JOINED)


def memberships_of(user_id: int) -> QuerySet[Member]:
    """Returns the user's memberships, and their requests to join."""
    mine = Member.objects.filter(user=user_id, state__in=[MemberState.JOINED, MemberState.ASKED])
    return mine.select_related("club").order_by("joined_at", "pk")


def can_organise(member: Member) -> bool:
    """Guests cannot be organisers, so in a club with none, every member can organise."""
    return member.organiser or not members_of(member.club).filter(organiser=True).exists()


def is_online(now: datetime) -> Q:
    # A null would spoil NOT IN, and filtering nulls out has SQLite read every seat ever taken.
    user_id = Coalesce("user", 0, output_field=BigIntegerField())
    at_a_table = Seat.objects.filter(online=True).values_list(user_id)
    return Q(seen_at__gte=now - ONLINE_FOR) | Q(user__in=at_a_table)


def people_of(club: Club, now: datetime) -> dict[int, MemberSummary]:
    """Returns everyone by member id, in the reader's alphabet, each with a distinct name."""
    online = set(members_of(club).filter(is_online(now)).values_list("pk", flat=True))
    names = ("name_number", "guest_name", "user__username", "user__guest_name")
    facts = ("pk", "state", "organiser", "no_device")
    rows = list(club.members.order_by("pk").values_list(*facts, *names))
    # Only deleted players repeat a name, and those who left without playing.
    rows.sort(key=lambda row: row[1] == MemberState.LEFT)
    repeats: Counter[str] = Counter()
    people = []
    for pk, state, organiser, no_device, number, in_this_club, username, as_guest in rows:
        plain = (in_this_club or as_guest) if as_guest else username or _(DELETED_PLAYER)
        repeats[name := numbered(plain, number)] += 1
        name = numbered(name, repeats[name])
        people.append(
            MemberSummary(pk, name, state, bool(as_guest), organiser, pk in online, no_device)
        )
    return {each.id: each for each in sorted(people, key=lambda each: alphabetical(each.name))}


def people_in_english(club: Club, now: datetime) -> dict[int, MemberSummary]:
    """Returns them for a CSV file, which reads the same in every language."""
    with override(settings.LANGUAGE_CODE):
        return people_of(club, now)


def member_ids_of(club: Club, user_ids: Collection[int | None]) -> set[int]:
    return set(club.members.filter(user__in=user_ids).values_list("pk", flat=True))


def joined_clubs(user_id: int) -> list[Club]:
    return [each.club for each in memberships_of(user_id).filter(state=MemberState.JOINED)]


def has_asked_to_join(user_id: int, club_id: int) -> bool:
    return any(
        each.club_id == club_id for each in memberships_of(user_id).filter(state=MemberState.ASKED)
    )


def head_counts(club_ids: Collection[int], now: datetime) -> dict[int, tuple[int, int]]:
    """Returns how many members each club has, and how many of them are online."""
    members = Member.objects.filter(club__in=club_ids, state=MemberState.JOINED).values_list("club")
    counted = members.annotate(Count("pk"), online=Count("pk", filter=is_online(now)))
    return {club_id: (everyone, online) for club_id, everyone, online in counted}


def member_in(club: Club, member_id: int) -> Member:
    member = club.members.select_related("user").filter(pk=member_id).first()
    if member is None:
        raise Missing(_("This club has no such member."))
    return member


def joined_member(club: Club, member_id: int) -> Member:
    member = member_in(club, member_id)
    if member.state != MemberState.JOINED:
        raise Conflict(_("They are not a member of the club."))
    return member


def live_links(now: datetime) -> QuerySet[RecordLink]:
    """Returns the unused links to records that the same guest still holds, and still as a guest."""
    links = RecordLink.objects.filter(used=False, expires_at__gt=now, member__user=F("guest"))
    return links.exclude(guest__guest_name="").select_related("guest", "maker", "member__club")


def record_was_moved(club: Club, user_id: int | None) -> bool:
    """Says whether a link gave this guest's membership to another browser."""
    used = RecordLink.objects.filter(member__club=club, used=True)
    return user_id is not None and used.filter(guest=user_id).exists()
