"""Records who is online at a table. Each server reports its own sockets and requests."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from accounts.languages import supported_language
from games.exceptions import NoSuchTable
from games.models import Seat
from games.models.player import AWAY_AFTER
from games.models.table import Table
from games.selectors.table_rows import read_table
from games.selectors.tables import get_table
from games.services.changes import changing_table, update_seat
from games.services.departures import replace_absent_host

# A burst of requests need not be a burst of writes.
_SEEN_LATELY = timedelta(seconds=2)


def arrive(*, table: Table, user_id: int | None, now: datetime) -> Table:
    """Marks a player as online, or as having seen the result, and returns the new table."""
    player = table.player_for(user_id)
    if player and table.is_over and player.missed_result:
        with changing_table(table.code, now):
            update_seat(player, missed_result=False)
    elif player and not table.is_over and not player.online:
        with changing_table(table.code, now):
            _come_online(table, _playing([player.seat_id]), now)
    else:
        return table
    return get_table(table.code)


def note_language(*, table: Table, user_id: int | None, language: str, now: datetime) -> Table:
    """Stores the language in which the player's pushes are rendered."""
    player = table.player_for(user_id)
    if player is None or supported_language(player.language) == language:
        return table
    with changing_table(table.code, now):
        update_seat(player, language=language)
    return get_table(table.code)


def note_request(*, table: Table, user_id: int | None, now: datetime) -> Table:
    if (player := table.player_for(user_id)) and player.online:
        _playing([player.seat_id]).filter(seen_at__lt=now - _SEEN_LATELY).update(seen_at=now)
    return arrive(table=table, user_id=user_id, now=now)


def mark_present(*, seat_ids: Collection[int], now: datetime) -> None:
    """Notes the seats whose sockets are open."""
    seats = _playing(seat_ids)
    with transaction.atomic():
        # Waiting for a seat that a move has locked could deadlock, and the next round will do.
        free = seats.select_for_update(skip_locked=True).values("pk")
        Seat.objects.filter(pk__in=free).update(seen_at=now)
    _set_online(seats.filter(online=False), True, now)


def mark_away(*, now: datetime) -> None:
    _set_online(Seat.objects.filter(online=True, seen_at__lt=now - AWAY_AFTER), False, now)


def _playing(seat_ids: Collection[int]) -> QuerySet[Seat]:
    return Seat.objects.filter(pk__in=seat_ids, left=False, finished_at=None)


def _set_online(seats: QuerySet[Seat], online: bool, now: datetime) -> None:
    for code in set(seats.order_by().values_list("match__code", flat=True)):
        with suppress(NoSuchTable), changing_table(code, now) as table:
            if online:
                _come_online(table, seats.filter(match_id=table.id), now)
            else:
                seats.filter(match_id=table.id).update(online=False)
            if table.yet_to_agree:
                replace_absent_host(read_table(code))


def _come_online(table: Table, seats: QuerySet[Seat], now: datetime) -> None:
    if table.venue:
        # A bot took over only because they were away.
        seats.filter(covered=True).update(covered=False, timeouts=0)
    seats.update(online=True, seen_at=now)
