"""Reads nights, and who is at them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from clubs.models import Club, ClubTable, Member, MemberState, Night, Sitting
from clubs.seating_layout import BOT, Round, Seats
from clubs.selectors.members import find_member, is_online
from games.exceptions import Missing
from games.models import Seat

# How long after its start, or its latest round, a night is still the club's news.
NEWS_FOR = timedelta(hours=6)


def night_of(club: Club, number: int) -> Night:
    night = club.nights.filter(number=number).first()
    if night is None:
        raise Missing(_("This club has no such night."))
    return night


def open_nights(club: Club, now: datetime) -> QuerySet[Night]:
    """Returns those to come or under way. One that was never started drops out by itself."""
    is_current = Q(starts_at__gt=now - NEWS_FOR) | Q(round__gt=0)
    return club.nights.filter(is_current, closed=False).order_by("starts_at", "pk")


def past_nights(club: Club) -> QuerySet[Night]:
    return club.nights.filter(seated_at__isnull=False).order_by("-seated_at")


def tables_in_play(club: Club) -> QuerySet[ClubTable]:
    """Returns the unfinished tables of a night. Only one of a club's nights can have any."""
    return club.tables.filter(ended_at=None, round__gt=0)


def is_in_play(night: Night) -> bool:
    """Says whether its next round must wait. It does not wait for a void table."""
    return night.tables.filter(round=night.round, ended_at=None, void=False).exists()


def featured_night(club: Club, coming_up: Sequence[Night], now: datetime) -> Night | None:
    """Returns the night under way, or one that has just ended, or else the nearest in time."""
    latest = past_nights(club).first()
    if latest and is_in_play(latest):
        return latest
    if latest and latest.seated_at and now - latest.seated_at > NEWS_FOR:
        latest = None
    if latest and not latest.closed:
        return latest
    nearest = _nearest([night for night in coming_up if now - night.starts_at < NEWS_FOR], now)
    is_near = nearest is not None and nearest.starts_at - now < NEWS_FOR
    return nearest if is_near or latest is None else latest


def _nearest(nights: Sequence[Night], now: datetime) -> Night | None:
    """A night that nobody has started gives way to a later one, as that draws near."""
    return min(nights, key=lambda night: abs(night.starts_at - now), default=None)


def expected_at(night: Night) -> list[int]:
    """Returns the members of the next round: all who are coming, and have not left a match."""
    left = Sitting.objects.filter(table__night=night, seat__left=True).order_by("table__round")
    walked_out_in = dict(left.values_list("member", "table__round"))
    playing = night.attendances.exclude(sits_out=night.round + 1)
    said = playing.order_by("member_id").values_list("member", "round")
    return [member for member, said_in in said if walked_out_in.get(member, 0) <= said_in]


def no_shows(night: Night, now: datetime) -> set[int]:
    """Returns the members who never came to their table in the latest round, and are offline."""
    sittings = Sitting.objects.filter(table__night=night, table__round=night.round, table__pad=None)
    missing = night.club.members.filter(pk__in=sittings.filter(seat__seen_at=None).values("member"))
    return set(missing.exclude(is_online(now)).values_list("pk", flat=True))


def table_in_play_for(member: Member) -> ClubTable | None:
    if member.user_id is None:
        return None
    seats = Seat.objects.filter(user=member.user_id, finished_at=None, left=False)
    at_pads = member.sittings.filter(seat=None).values("table")
    tables = tables_in_play(member.club).filter(
        Q(match__in=seats.values("match")) | Q(pk__in=at_pads)
    )
    return tables.select_related("match", "pad").first()


def rounds_played(night: Night) -> list[Round]:
    on_screens = Seat.objects.filter(match__club_table__night=night).values_list(
        "match__club_table__round", "match__club_table__number", "position", "sitting__member"
    )
    at_pads = Sitting.objects.filter(table__night=night, seat=None).values_list(
        "table__round", "table__number", "position", "member"
    )
    rounds: dict[int, dict[int, Seats]] = defaultdict(lambda: defaultdict(list))
    for round_number, table_number, _position, member_id in sorted([*on_screens, *at_pads]):
        rounds[round_number][table_number].append(member_id or BOT)
    return [list(tables.values()) for tables in rounds.values()]


def night_and_member(night_id: int, user_id: int | None) -> tuple[Night, Member] | None:
    """Returns None unless the user is a member of the night's club."""
    night = Night.objects.filter(pk=night_id).select_related("club").defer("drawn").first()
    member = find_member(night.club, user_id) if night else None
    return (night, member) if night and member and member.state == MemberState.JOINED else None


def next_nights(club_ids: Collection[int], now: datetime) -> dict[int, Night | None]:
    """Returns the nearest open night of each club that has one."""
    to_come = Night.objects.filter(club__in=club_ids, closed=False, starts_at__gt=now - NEWS_FOR)
    by_club = defaultdict(list)
    for night in to_come.only("club", "name", "game", "starts_at").order_by("pk"):
        by_club[night.club_id].append(night)
    return {club_id: _nearest(nights, now) for club_id, nights in by_club.items()}


def night_and_round_at(code: str, user_id: int) -> Mapping[str, object] | None:
    """Returns the `night` and `round` of a club's table, if the user has a seat at it."""
    mine = ClubTable.objects.filter(match__code=code, match__seats__user=user_id)
    return mine.values("night", "round").first()
