"""Reads all that a club's page, or a night's, shows at one moment.

A snapshot is the same for every member, so all who poll a page within a moment share one.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.translation import get_language

from clubs.models import Club, ClubTable, Night, Season
from clubs.selectors import standings
from clubs.selectors.listed_tables import ListedTable, listed
from clubs.selectors.members import MemberSummary, people_of
from clubs.selectors.nights import (
    expected_at,
    featured_night,
    night_of,
    open_nights,
)
from clubs.selectors.tables import past_tables, tables_in_round, unfinished_tables
from games.models import Seat

# A large night is watched by many at once, so each sees the top of its lists until they ask.
_ROUND_TABLES_SHOWN = 8
_OPEN_TABLES_SHOWN = 30
_PAST_MATCHES_SHOWN = 4
_OTHER_NIGHTS_SHOWN = 3
# Scores and who is online change without raising the club's revision, and show this much later.
# No page polls sooner, so none is ever sent something older than it has.
SHARED_FOR_SECONDS = 2


class RoundSeat(NamedTuple):
    """Someone's table in the round being played."""

    code: str
    number: int
    revision: int = 0  # Of its match.
    with_pad: ListedTable | None = None


class NightSnapshot(NamedTuple):
    night: Night
    table_count: int
    playing: int
    can_call_last_deal: bool
    tables: list[ListedTable]
    seatings: dict[int | None, RoundSeat]  # By user.
    coming: list[MemberSummary]
    lines: list[standings.StandingsLine]
    amendment_count: int


class ClubLists(NamedTuple):
    other_nights: list[Night]
    open_tables: list[ListedTable]
    past_tables: list[ListedTable]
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
        coming_up = list(open_nights(club, now).select_related("series"))
        night = featured_night(club, coming_up, now)
        lists = _lists(club, night, coming_up, people)
    else:
        night = night_of(club, number)
    shown = _night(night, people, all_tables) if night else None
    facts: list[object] = [club.revision, club.name, list(people.values())]
    if shown:
        facts += [shown.night.pk, shown.playing, shown.can_call_last_deal, shown.coming]
        facts += [shown.lines, shown.tables]
    if lists:
        facts += [lists.season_lines, lists.open_tables, lists.past_tables]
    online = sum(person.online for person in people.values())
    return Snapshot(people, online, shown, lists, sha256(repr(facts).encode()).hexdigest())


def shared(club: Club, number: int | None, *, all_tables: bool, now: datetime) -> Snapshot:
    """Returns a cached snapshot, at most two seconds old, at the club's present revision."""
    moment = now.timestamp() // SHARED_FOR_SECONDS
    return _cached(club, number, all_tables, (club.code, club.revision, get_language(), moment))


@lru_cache(maxsize=32)
def _cached(club: Club, number: int | None, all_tables: bool, _valid_for: object) -> Snapshot:
    return take(club, number, all_tables=all_tables, now=timezone.now())


def _night(night: Night, people: Mapping[int, MemberSummary], all_tables: bool) -> NightSnapshot:
    tables = list(tables_in_round(night).annotate(match_called=F("match__last_deal_called")))
    in_play = [table for table in tables if table.ended_at is None and not table.void]
    calls = [each.pad.last_deal_called if each.pad else each.match_called for each in in_play]
    coming = set() if night.closed else set(expected_at(night))
    return NightSnapshot(
        night=night,
        table_count=len(tables),
        playing=len(in_play),
        can_call_last_deal=not all(calls),
        tables=listed(tables if all_tables else tables[:_ROUND_TABLES_SHOWN]),
        seatings=_seatings(in_play),
        coming=[person for person in people.values() if person.id in coming],
        lines=standings.of_night(night, people) if night.round else [],
        amendment_count=night.amendments.count() if night.round else 0,
    )


def _seatings(in_play: Sequence[ClubTable]) -> dict[int | None, RoundSeat]:
    matches = [table.match_id for table in in_play if table.match_id]
    seats = Seat.objects.filter(match__in=matches, user__isnull=False, left=False).values_list(
        "user", "match__code", "match__club_table__number", "match__revision"
    )
    seatings: dict[int | None, RoundSeat] = {
        user: RoundSeat(code, n, revision) for user, code, n, revision in seats
    }
    with_pads = [table for table in in_play if table.pad]
    for row, table in zip(with_pads, listed(with_pads), strict=True):
        seat = RoundSeat(table.code, row.number, with_pad=table)
        seatings |= {player.user_id: seat for player in table.players if player.user_id}
    return seatings


def _lists(
    club: Club, featured: Night | None, coming_up: list[Night], people: Mapping[int, MemberSummary]
) -> ClubLists:
    season, past = club.seasons.latest(), past_tables(club)
    if featured:
        # The page lists them under their round.
        past = past.exclude(night=featured, round=featured.round)
    # One that was left unfinished must not push the next ones off the page.
    others = sorted((each for each in coming_up if each != featured), key=lambda n: n.round > 0)
    return ClubLists(
        other_nights=others[:_OTHER_NIGHTS_SHOWN],
        open_tables=listed(unfinished_tables(club)[:_OPEN_TABLES_SHOWN]),
        past_tables=listed(past[:_PAST_MATCHES_SHOWN]),
        season=season,
        season_lines=standings.of_season(season, people),
    )
