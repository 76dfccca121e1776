"""A club with a night about to start, and one with many behind it."""

from datetime import datetime, timedelta
from itertools import product

from django.db import transaction
from django.utils import timezone

from benchmarks.options import SEATS
from benchmarks.seeding.live_tables import session_for
from benchmarks.seeding.rows import analyse, create_matches, create_users
from clubs.limits import MOST_ROUNDS
from clubs.models import Attendance, ClubTable, Member, MemberState, Night, Sitting, Standing
from clubs.services import clubs, planning
from games.family import GAMES
from games.models import Seat, Status
from games.models.terms import Terms

_REGULARS = 6 * SEATS
_ROUNDS = 3


def store_night(game: str, players: int) -> tuple[str, str, list[str]]:
    """Everyone but the organiser is coming. Returns the night's path, and everyone's sessions."""
    with transaction.atomic():
        organiser, *members = _club_of(1 + players)
        night = _night(organiser, game, timezone.now())
        _come(night, members)
        return night.get_absolute_url(), _session(organiser), list(map(_session, members))


def store_nights(count: int) -> dict[str, str]:
    """All in one season, with another to come. Returns the club's path, and a session."""
    now = timezone.now()
    with transaction.atomic():
        members = _club_of(_REGULARS)
        club = members[0].club
        season, past = club.seasons.get(), []
        for days_ago in range(count, 0, -1):
            night = _night(members[0], "rummy", now - timedelta(days=days_ago))
            night.season, night.seated_at, night.closed = season, night.starts_at, True
            night.round = night.rounds = _ROUNDS
            night.save()
            past.append(night)
        _play(past, members)
        played = count * _ROUNDS
        Standing.objects.bulk_create(
            Standing(season=season, member=member, played=played, points=member.pk)
            for member in members
        )
        _come(_night(members[0], "rummy", now + timedelta(days=1)), members)
    analyse()
    return {"path": club.get_absolute_url(), "session": _session(members[1])}


def _club_of(size: int) -> list[Member]:
    """Makes a club, and returns its members with the organiser first."""
    (founder, *others), now = create_users(size), timezone.now()
    club = clubs.create_club(user=founder, name="Benchmark", now=now)
    Member.objects.bulk_create(
        Member(club=club, user=user, state=MemberState.JOINED, joined_at=now) for user in others
    )
    return list(club.members.select_related("user").order_by("pk"))


def _night(organiser: Member, game: str, starts_at: datetime) -> Night:
    terms = Terms.usual(GAMES[game], clock=60)
    plan = planning.Plan(terms, MOST_ROUNDS, starts_at)
    return planning.create(by=organiser, plan=plan, now=starts_at)


def _come(night: Night, members: list[Member]) -> None:
    Attendance.objects.bulk_create(Attendance(night=night, member=m, round=0) for m in members)


def _play(past: list[Night], members: list[Member]) -> None:
    places = list(product(past, range(1, _ROUNDS + 1), range(len(members) // SEATS)))
    hosts = [None] * len(places)
    matches = create_matches(hosts, status=Status.FINISHED, finished_at=timezone.now())
    tables = ClubTable.objects.bulk_create(
        ClubTable(
            club=night.club,
            match=match,
            night=night,
            round=round_number,
            number=number + 1,
            ended_at=night.starts_at,
        )
        for match, (night, round_number, number) in zip(matches, places, strict=True)
    )
    seated = [
        (table, seat, members[(table.number - 1) * SEATS + seat])
        for table, seat in product(tables, range(SEATS))
    ]
    seats = Seat.objects.bulk_create(
        Seat(match=table.match, position=at, side=at, user=member.user, finished_at=table.ended_at)
        for table, at, member in seated
    )
    Sitting.objects.bulk_create(
        Sitting(table=table, member=member, seat=seat, played=1)
        for (table, _, member), seat in zip(seated, seats, strict=True)
    )


def _session(member: Member) -> str:
    assert member.user
    return session_for(member.user)
