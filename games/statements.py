"""The three statements of every move. Building them through the ORM took a third of its time."""

from datetime import datetime

from django.db import connection

from games.played import PlayedDeal
from games.table import Table


def revision_of(code: str, *, lock: bool) -> int | None:
    # SQLite has no row locks: there, the transaction already excludes every other writer.
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT revision FROM games_match WHERE code = %s{locking}", [code])
        row = cursor.fetchone()
    return row[0] if row else None


def append_move(deal: PlayedDeal, text: str, mover: str, joined: bool) -> None:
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
            " SET revision = %s, version = %s, on_turn = %s,"
            " moved_at = %s, deadline = %s, due_at = %s WHERE id = %s",
            [table.revision, table.version, on_turn, *times, table.id],
        )
