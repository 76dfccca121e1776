"""Years of finished matches: one is played, and the rest are copies with other players."""

import math

from django.db import connection, transaction
from django.utils import timezone

from benchmarks.options import SEATS
from benchmarks.seeding.live_tables import session_for
from benchmarks.seeding.rows import create_deals, create_matches, create_users, deal_row, play_deal
from games.engine.scoring import places, totals_of
from games.models import Deal, Match, Move, Seat, Status

_DEALS_IN_A_MATCH = 20
_MATCHES_PER_GROUP = 10
_DEALS_IN_AN_ARCHIVED_MATCH = 5

# Millions of moves would take the ORM minutes.
_COPY_MOVES = """
    INSERT INTO games_move (deal_id, number, text, mover)
    SELECT twin.id, played.number, played.text, played.mover
    FROM games_deal twin
    CROSS JOIN games_deal original
    CROSS JOIN games_move played
    WHERE twin.match_id > %s AND original.match_id = %s
    AND original.number = twin.number AND played.deal_id = original.id
"""


def store_history(deals: int) -> int:
    """Returns how many moves the database then holds."""
    _store_matches(math.ceil(deals / _DEALS_IN_A_MATCH), _DEALS_IN_A_MATCH, _MATCHES_PER_GROUP)
    return Move.objects.count()


def store_archive(count: int) -> tuple[str, list[str]]:
    """Matches that one group played. Returns a session of their host's, and their codes."""
    matches = _store_matches(count, _DEALS_IN_AN_ARCHIVED_MATCH, per_group=count)
    assert matches[0].host is not None
    return session_for(matches[0].host), [match.code for match in matches]


def _store_matches(count: int, deals: int, per_group: int) -> list[Match]:
    played = [play_deal(number) for number in range(1, deals + 1)]
    totals = totals_of((deal.state.outcome.points for deal in played), SEATS)
    with transaction.atomic():
        original, *copies = matches = _finished_matches(count, deals, per_group, totals)
        create_deals(original, played)
        Deal.objects.bulk_create(
            (deal_row(match, n, deal) for match in copies for n, deal in enumerate(played, 1)),
            batch_size=5000,
        )
    _copy_moves(original)
    return matches


def _finished_matches(
    count: int, deals: int, per_group: int, totals: tuple[int, ...]
) -> list[Match]:
    now, ranking = timezone.now(), places(totals, lowest_wins=True)
    users = create_users(math.ceil(count / per_group) * SEATS)
    groups = [users[n // per_group * SEATS :][:SEATS] for n in range(count)]
    hosts = [group[0] for group in groups]
    matches = create_matches(hosts, status=Status.FINISHED, deal_count=deals, finished_at=now)
    Seat.objects.bulk_create(
        Seat(
            match=match,
            position=n,
            side=n,
            user=user,
            total=totals[n],
            place=ranking[n],
            finished_at=now,
        )
        for match, group in zip(matches, groups, strict=True)
        for n, user in enumerate(group)
    )
    return matches


def _copy_moves(original: Match) -> None:
    is_postgresql = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        if is_postgresql:
            # Skips checking each row's foreign key, which would be most of the time.
            cursor.execute("SET session_replication_role = replica")
        cursor.execute(_COPY_MOVES, [original.pk, original.pk])
        # Done now, the tidying after such a load cannot fall inside a measurement.
        cursor.execute("VACUUM ANALYZE" if is_postgresql else "PRAGMA wal_checkpoint(TRUNCATE)")
