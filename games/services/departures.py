"""Frees a seat at a locked table, and records why."""

from collections.abc import Sequence

from games.models import Departure, Match, Seat, Status
from games.models.player import Player
from games.models.table import Table
from games.services.changes import update_match, update_seat


def note_departure(table: Table, player: Player, reason: Departure.Reason) -> None:
    if player.user_id is None:
        return
    seat = Seat.objects.get(pk=player.seat_id)
    Departure.objects.filter(match_id=table.id, user_id=player.user_id).delete()
    Departure.objects.create(
        match_id=table.id,
        user_id=player.user_id,
        reason=reason,
        seat=seat,
        name=seat.name,
        hosted=player.user_id == table.host_id,
        silenced=seat.silenced,
        blind=seat.blind,
    )


def vacate(table: Table, players: Sequence[Player], reason: Departure.Reason) -> None:
    """Frees seats at a table that has not started."""
    for player in players:
        note_departure(table, player, reason)
    seat_ids = [player.seat_id for player in players]
    # Whoever held one of these seats earlier has nothing left to take back.
    Departure.objects.filter(seat__in=seat_ids).update(reason=reason)
    Seat.objects.filter(pk__in=seat_ids).delete()


def close_gaps(players: Sequence[Player]) -> None:
    for position, player in enumerate(players):
        if position != player.position:
            update_seat(player, position=position)


def leave_waiting_room(table: Table, player: Player, reason: Departure.Reason) -> None:
    vacate(table, [player], reason)
    pass_on_hosting(table, player)
    if not table.staying_without(player):
        update_match(table, status=Status.CANCELLED)


def replace_absent_host(table: Table) -> None:
    """Stops a public table of partners from waiting for ever on a host who has walked off."""
    present = [person.user_id for person in table.people if person.online]
    is_held_up = table.terms.public and not table.terms.is_slow and table.yet_to_agree
    if is_held_up and present and table.host_id not in present:
        update_match(table, host_id=present[0])


def pass_on_hosting(table: Table, leaver: Player) -> None:
    if staying := table.staying_without(leaver):
        hosted_by_leaver = Match.objects.filter(pk=table.id, host_id=leaver.user_id)
        hosted_by_leaver.update(host_id=staying[0].user_id)
