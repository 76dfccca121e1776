"""Leads a player from one slow table to the next."""

from datetime import datetime

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.presenters.lobby import LobbyRow
from games.presenters.turns import result_row, turn_row
from games.selectors.tables import tables_among
from games.selectors.turns import ended_unseen, my_turns, other_turn_codes
from games.services.changes import require_seat
from games.views.decorators import TableRequest, table_view

_MOST_SHOWN = 3


def first_in_lobby(user_id: int, others: list[LobbyRow], now: datetime) -> list[LobbyRow]:
    """Returns the user's slow turns, then missed results, then the `others` that wait on them."""
    turns = my_turns(user_id)
    urgent = tables_among(turns[:_MOST_SHOWN])
    count = turns.count() if len(urgent) == _MOST_SHOWN else len(urgent)
    rows = [turn_row(table, user_id, n, count, now) for n, table in enumerate(urgent, 1)]
    ended = tables_among(ended_unseen(user_id)[:_MOST_SHOWN])
    rows += [result_row(table, user_id) for table in ended]
    return rows + [row for row in others if row.id not in {table.id for table in urgent}]


@require_safe
@table_view
def next_turn(visit: TableRequest) -> HttpResponse:
    user_id = require_seat(visit.table, visit.user_id).user_id
    assert user_id is not None
    codes = other_turn_codes(user_id, visit.table.id)
    return render(visit.request, "table/next_turn.html", {"codes": codes})
