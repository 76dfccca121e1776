"""Lets a host remove, let back or silence a player."""

from datetime import datetime

from django.utils.translation import gettext as _

from games.exceptions import Conflict, Refusal
from games.models import ChatLine, Departure
from games.models.player import Player
from games.models.table import Table
from games.services.absence import leave_match
from games.services.changes import (
    changing_table,
    post_chat_notice,
    require_host,
    update_match,
    update_seat,
)
from games.services.departures import leave_waiting_room, note_departure


def remove_seat(
    *, code: str, user_id: int | None, seat_id: int, in_play: bool = False, now: datetime
) -> None:
    """Removes a player. Once the match has started, the host must confirm with `in_play`."""
    with changing_table(code, now) as table:
        require_host(table, user_id)
        player = _in_seat(table, seat_id)
        if player is None or player.left:
            return
        if table.is_waiting:
            leave_waiting_room(table, player, Departure.Reason.REMOVED)
        elif not table.is_playing:
            raise Conflict(_("This match is over."))
        elif not in_play:
            raise Conflict(
                _("The match has started. You can still remove a player under Settings.")
            )
        elif table.terms.rated:
            raise Refusal(_("Nobody can be removed from a rated match, but you can silence them."))
        elif player.user_id in (None, user_id):
            raise Refusal(_("Only another person can be removed from a match in play."))
        elif not table.may_replace(player):
            raise Conflict(_("At a slow table, nobody can be removed until their time runs out."))
        else:
            assert player.user_id is not None
            note_departure(table, player, Departure.Reason.REMOVED)
            update_match(table, counted=False)
            post_chat_notice(table, ChatLine.Kind.REMOVED, player.user_id, now)
            leave_match(table, player, now, removed=True)


def let_back(*, code: str, user_id: int | None, removed_id: int, now: datetime) -> None:
    with changing_table(code, now) as table:
        require_host(table, user_id)
        if not table.is_waiting:
            raise Conflict(_("The match has already started."))
        removal = Departure.objects.filter(match_id=table.id, user_id=removed_id)
        removal.filter(reason=Departure.Reason.REMOVED).update(reason=Departure.Reason.LET_BACK)


def silence(*, code: str, user_id: int | None, seat_id: int, on: bool, now: datetime) -> None:
    with changing_table(code, now) as table:
        require_host(table, user_id)
        player = _in_seat(table, seat_id)
        if player is None or not player.is_person:
            raise Conflict(_("Nobody is in that seat now."))
        update_seat(player, silenced=on)


def _in_seat(table: Table, seat_id: int) -> Player | None:
    return next((player for player in table.players if player.seat_id == seat_id), None)
