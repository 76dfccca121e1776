"""Who sits where before the start, and the ready that a full table of partners waits for."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.exceptions import Conflict, Refusal
from games.models.table import Table
from games.selectors.tables import get_table
from games.services import dealing
from games.services.changes import changing_table, require_host, require_seat, update_seat
from games.services.seat_checks import check_seat_number, check_seen
from games.services.seating import move_to, start_if_settled


def change_seat(*, code: str, user_id: int | None, seat: int, now: datetime) -> None:
    """Moves a player to a free seat."""
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        _check_not_started(table)
        if not table.terms.has_partners:
            raise Refusal(_("Seats can be changed only at a table with partners."))
        move_to(table, player, seat)


def swap_seats(
    *, code: str, user_id: int | None, seats: tuple[int, int], seen: str = "", now: datetime
) -> None:
    """Lets the host exchange any two seats, taken or free. It never starts the match."""
    with changing_table(code, now) as table:
        require_host(table, user_id)
        _check_not_started(table)
        check_seen(table, seen)
        for seat in seats:
            check_seat_number(table, seat)
        movers = [player for player in table.players if player.position in seats]
        # No two may share a position even for a moment, so they first stand past the last seat.
        for spare, player in enumerate(movers, table.terms.size):
            update_seat(player, position=spare)
        for player in movers:
            update_seat(player, position=sum(seats) - player.position)


def agree(*, code: str, user_id: int | None, seen: str = "", now: datetime) -> None:
    """Notes that a player is content with the sides. The last to say so starts the match."""
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        if not table.is_waiting:
            return
        check_seen(table, seen)
        if not table.is_full:
            raise Conflict(_("The sides are not settled until every seat is taken."))
        update_seat(player, agreed_to=table.seating)
        start_if_settled(code, now)


def ready_to_start(
    *, code: str, user_id: int | None, share: str = "", number: int | None = None, now: datetime
) -> bool:
    """Takes `ready/` in the waiting room, where it stands for the sides and the first deal too."""
    with transaction.atomic():
        table = get_table(code, lock=True)
        if not table.is_waiting:
            return dealing.ready(code=code, user_id=user_id, share=share, number=number, now=now)
        player = require_seat(table, user_id)
        dealing.check_share(share)
        is_repeated = player.ready and player.agreed_to == table.seating
        if not table.is_full or is_repeated or number not in (None, 1):
            return False
        update_seat(player, ready=True, **({"share": share} if share else {}))
        agree(code=code, user_id=user_id, now=now)
        return True


def _check_not_started(table: Table) -> None:
    if not table.is_waiting:
        raise Conflict(_("Seats can be changed only before the match starts."))
