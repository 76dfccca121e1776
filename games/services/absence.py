"""Handles people who run out of time, walk off, come back or leave."""

from datetime import datetime

from django.utils.translation import gettext as _

from games.exceptions import Conflict
from games.models import ChatLine, Departure, Seat, Status
from games.models.player import Player
from games.models.table import HAND_OVER_AFTER, TIMEOUTS_TO_COVER, TIMEOUTS_TO_FORFEIT, Table
from games.selectors.table_rows import read_table
from games.services.changes import (
    changing_table,
    post_chat_notice,
    require_no_break,
    require_seat,
    update_match,
    update_seat,
)
from games.services.departures import leave_waiting_room, pass_on_hosting
from games.services.finish import finish_match
from games.services.invitations import give_up_kept_seat


def count_timeout(table: Table, player: Player, now: datetime) -> None:
    """At a rated table no bot takes over: the player gets a third clock, and then forfeits."""
    if not table.is_playing:
        return
    timeouts = player.timeouts + 1
    holds_up_others = table.venue is not None and not player.online
    covered = not table.terms.rated and (timeouts >= TIMEOUTS_TO_COVER or holds_up_others)
    update_seat(player, timeouts=timeouts, covered=covered)
    if not table.terms.rated or timeouts < TIMEOUTS_TO_FORFEIT:
        return
    if Seat.objects.filter(pk=player.seat_id, seen_at__lt=table.started_at).exists():
        # The table filled after they had gone, so they never knew of a match to lose.
        finish_match(table, Status.ABANDONED, now)
    else:
        leave_match(table, table.players[player.position], now)


def hand_over(*, code: str, user_id: int | None, now: datetime) -> None:
    """Has a bot play for whoever is holding up a table with no clock."""
    with changing_table(code, now) as table:
        asker, slow = require_seat(table, user_id), table.on_turn
        require_no_break(table)
        if slow is None or slow == asker or slow.is_automatic:
            raise Conflict(_("Nobody else is holding up the table."))
        if table.terms.clock:
            raise Conflict(_("They have until their clock runs out."))
        if now < table.moved_at + HAND_OVER_AFTER:
            raise Conflict(_("Give them two minutes to move first."))
        update_seat(slow, covered=True)


def come_back(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        if player.covered:
            update_seat(player, covered=False, timeouts=0)
            if table.on_turn == player:
                update_match(table, moved_at=now)


def leave(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        if table.is_waiting and player.reserved:
            give_up_kept_seat(table, player, now)
        elif table.is_waiting:
            leave_waiting_room(table, player, Departure.Reason.LEFT)
        elif table.is_playing:
            leave_match(table, player, now)


def leave_match(table: Table, player: Player, now: datetime, *, removed: bool = False) -> None:
    update_seat(
        player,
        left=True,
        left_at_version=table.version,
        covered=False,
        online=False,
        link_digest="",
    )
    pass_on_hosting(table, player)
    if (status := table.status_without(player)) != Status.PLAYING:
        finish_match(read_table(table.code), status, now)
    elif player.user_id and not removed:
        post_chat_notice(table, ChatLine.Kind.LEFT, player.user_id, now)
