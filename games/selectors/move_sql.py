"""The SQL that a move runs. It is written out, as the ORM would take a third of a move's time."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection

from games.models.stored_deal import StoredDeal
from games.models.table import Table


class Progress(NamedTuple):
    revision: int
    version: int
    moved_at: datetime
    deadline: datetime | None
    seconds_spare: float | None


def progress_of(code: str, *, lock: bool) -> Progress | None:
    # SQLite has no row locks: there, the transaction already excludes every other writer.
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    asked = (
        "SELECT revision, version, moved_at, deadline, seconds_spare"
        " FROM games_match WHERE code = %s"
    )
    with connection.cursor() as cursor:
        cursor.execute(asked + locking, [code])
        row = cursor.fetchone()
    if row is None:
        return None
    revision, version, moved_at, deadline, seconds_spare = row
    # Both databases answer in UTC, but SQLite does not say so.
    deadline = deadline and deadline.replace(tzinfo=UTC)
    return Progress(revision, version, moved_at.replace(tzinfo=UTC), deadline, seconds_spare)


def moves_after(deal: StoredDeal) -> list[tuple[str, str, bool]]:
    """Returns the text, mover and `joined` of each stored move that the deal lacks."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT text, mover, joined FROM games_move"
            " WHERE deal_id = %s AND number > %s ORDER BY number",
            [deal.id, deal.rows],
        )
        return [(text, mover, bool(joined)) for text, mover, joined in cursor.fetchall()]


def append_move(deal: StoredDeal, text: str, mover: str, joined: bool) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO games_move (deal_id, number, text, mover, joined)"
            " VALUES (%s, %s, %s, %s, %s)",
            [deal.id, deal.rows, text, mover, joined],
        )


def store_progress(table: Table, due_at: datetime | None) -> None:
    times = map(connection.ops.adapt_datetimefield_value, (table.moved_at, table.deadline, due_at))
    on_turn = table.live.state.turn if table.live else None
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_match"
            " SET revision = %s, version = %s, on_turn = %s, seconds_spare = %s,"
            " moved_at = %s, deadline = %s, due_at = %s WHERE id = %s",
            [table.revision, table.version, on_turn, table.seconds_spare, *times, table.id],
        )
