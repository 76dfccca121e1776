"""Reads all that a club's page, or a night's, shows at one moment.

A snapshot is the same for every member, so all who poll a page within a moment share one.
"""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import get_language

from clubs.models import Club, Night, Season
from clubs.selectors import standings
from clubs.selectors.members import MemberSummary, people_of
from clubs.selectors.nights import (
    expected_at,
    featured_night,
    matches_in_round,
    night_of,
    open_nights,
)
from clubs.selectors.tables import past_matches, unfinished_matches
from games.models import Seat
from games.models.table import Table
from games.selectors.tables import tables_among

# A large night is watched by many at once, so each sees the top of its lists until they ask.
_ROUND_TABLES_SHOWN = 8
_OPEN_TABLES_SHOWN = 30
_PAST_MATCHES_SHOWN = 4
# Scores and who is online change without raising the club's revision, and show this much later.
# No page polls sooner, so none is ever sent something older than it has.
SHARED_FOR_SECONDS = 2


class RoundSeat(NamedTuple):
    """Someone's table in the round being played."""

    code: str
    number: int
    revision: int


class NightSnapshot(NamedTuple):
    night: Night
    table_count: int
    playing: int
    can_call_last_deal: bool
    tables: list[Table]
    seatings: dict[int | None, RoundSeat]  # By user.
    coming: list[MemberSummary]
    lines: list[standings.StandingsLine]


class ClubLists(NamedTuple):
    other_nights: list[Night]
    open_tables: list[Table]
    past_tables: list[Table]
    season: Season
    season_lines: list[standings.StandingsLine]


class Snapshot(NamedTuple):
    people: Mapping[int, MemberSummary]
    online_count: int
    night: NightSnapshot | None
    lists: ClubLists | None  # Only the club's own page has them.
    digest: str  # Differs whenever the page would.


def take(club: Club, number: int | None, *, all_tables: bool, now: datetime) -> Snapshot:
    """Reads that night's page, or with no number the club's."""
    people, lists = people_of(club, now), None
    if number is None:
        coming_up = list(open_nights(club))
        night = featured_night(club, coming_up, now)
        lists = _lists(club, night, coming_up, people)
    else:
        night = night_of(club, number)
    shown = _night(night, people, all_tables) if night else None
    facts: list[object] = [club.revision, club.name, list(people.values())]
    if shown:
        facts += [shown.night.pk, shown.playing, shown.can_call_last_deal, shown.coming]
        facts += [shown.lines, *map(_as_listed, shown.tables)]
    if lists:
        facts += [lists.season_lines, *map(_as_listed, lists.open_tables + lists.past_tables)]
    online = sum(person.online for person in people.values())
    return Snapshot(people, online, shown, lists, sha256(repr(facts).encode()).hexdigest())


def _as_listed(table: Table) -> object:
    """Returns the facts that a table's row shows. An ordinary move changes none."""
    seats = [(each.name, each.user_id, each.left, each.reserved) for each in table.players]
    return (
        table.code,
        table.title,
        table.status,
        table.deal_number,
        table.totals,
        table.last_deal_called,
        seats,
    )


def shared(club: Club, number: int | None, *, all_tables: bool, now: datetime) -> Snapshot:
    """Returns a cached snapshot, at most two seconds old, at the club's present revision."""
    moment = now.timestamp() // SHARED_FOR_SECONDS
    return _cached(club, number, all_tables, (club.code, club.revision, get_language(), moment))


@lru_cache(maxsize=32)
def _cached(club: Club, number: int | None, all_tables: bool, _valid_for: object) -> Snapshot:
    return take(club, number, all_tables=all_tables, now=timezone.now())


def _night(night: Night, people: Mapping[int, MemberSummary], all_tables: bool) -> NightSnapshot:
    matches = matches_in_round(night)
    in_play = matches.filter(club_table__ended_at=None)
    last_deal_calls = list(in_play.values_list("last_deal_called", flat=True))
    seats = Seat.objects.filter(match__in=in_play, user__isnull=False, left=False).values_list(
        "user", "match__code", "match__club_table__number", "match__revision"
    )
    coming = set() if night.closed else set(expected_at(night))
    return NightSnapshot(
        night=night,
        table_count=matches.count(),
        playing=len(last_deal_calls),
        can_call_last_deal=not all(last_deal_calls),
        tables=tables_among(matches if all_tables else matches[:_ROUND_TABLES_SHOWN]),
        seatings={user: RoundSeat(code, n, revision) for user, code, n, revision in seats},
        coming=[person for person in people.values() if person.id in coming],
        lines=standings.of_night(night, people) if night.round else [],
    )


def _lists(
    club: Club, featured: Night | None, coming_up: list[Night], people: Mapping[int, MemberSummary]
) -> ClubLists:
    season, past = club.seasons.latest(), past_matches(club)
    if featured:
        # The page lists them under their round.
        past = past.exclude(pk__in=matches_in_round(featured))
    return ClubLists(
        other_nights=[night for night in coming_up if night != featured],
        open_tables=tables_among(unfinished_matches(club)[:_OPEN_TABLES_SHOWN]),
        past_tables=tables_among(past[:_PAST_MATCHES_SHOWN]),
        season=season,
        season_lines=standings.of_season(season, people),
    )
