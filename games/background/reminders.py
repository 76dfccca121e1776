"""Tells players by email that it is their turn at a slow table."""

from datetime import datetime
from functools import partial

from django.db.models import F, Q
from django.urls import reverse

from accounts import notices
from games.presenters.turns import reminder
from games.selectors.tables import get_table
from games.selectors.turns import seats_on_turn


def remind_of_turns(*, now: datetime) -> None:
    """Someone who has the table open is told only if they go away with the turn unfinished."""
    unsent = dict(notices.waiting().filter(occasion__startswith="turn ").values_list("pk", "user"))
    away = seats_on_turn().filter(user__in=notices.subscribers(), online=False)
    untold = away.filter(~Q(reminded_at_version=F("match__version")) | Q(user__in=unsent.values()))
    current = []
    for seat_id, code in untold.values_list("pk", "match__code"):
        table = get_table(code)
        player = table.on_turn
        if not (table.live and player and player.user_id and player.seat_id == seat_id):
            continue
        current.append(f"turn {table.id} {table.deal_number} {table.live.state.turn_number}")
        notices.notify(
            [player.user_id],
            occasion=current[-1],
            write=partial(reminder, table, now),
            path=reverse("table", args=[code]),
            now=now,
            # An outage moves the deadline, so the check below is what ends it.
            until=now + notices.REMEMBERED_FOR,
        )
        away.filter(pk=seat_id).update(reminded_at_version=table.version)
    if unsent:
        # The mail server was down, and meanwhile they came to the table or the turn passed.
        notices.mark_done(notices.waiting().filter(pk__in=unsent).exclude(occasion__in=current))
