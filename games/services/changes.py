"""The frame of every change to a table: lock it, write, raise its revision, commit, tell."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction

from games import broadcast, statements
from games.models import Match, Seat
from games.refusals import NotAllowed
from games.selectors.tables import get_table, keep, read_table
from games.services.schedule import schedule
from games.table import Player, Table


@contextmanager
def changing(code: str, now: datetime) -> Iterator[Table]:
    """Yields the table as it was. Whatever the body writes is read back and sent."""
    with transaction.atomic():
        before = get_table(code, lock=True)
        yield before
        save(before, read_table(code), now)


def save(before: Table, after: Table, now: datetime) -> Table:
    """Ends a change made under the table's lock."""
    deadline, due_at = schedule(after, now)
    after = after._replace(revision=before.revision + 1, deadline=deadline)
    statements.store_progress(after, due_at)

    def tell() -> None:
        keep(after)
        broadcast.table_changed(before, after)

    # Robust, because a failed push must never fail a stored change.
    transaction.on_commit(tell, robust=True)
    return after


def refresh(*, code: str, now: datetime) -> None:
    """Shows a table something that changed outside it, such as a name."""
    with changing(code, now):
        pass


def update_match(table: Table, **fields: Any) -> None:
    Match.objects.filter(pk=table.id).update(**fields)


def update_seat(player: Player, **fields: Any) -> None:
    Seat.objects.filter(pk=player.seat_id).update(**fields)


def seated(table: Table, user_id: int | None) -> Player:
    player = table.player_for(user_id)
    if player is None:
        raise NotAllowed("You do not have a seat at this table.")
    return player


def require_host(table: Table, user_id: int | None) -> None:
    if seated(table, user_id).user_id != table.host_id:
        raise NotAllowed("Only the host can do that.")
