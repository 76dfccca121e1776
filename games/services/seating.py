"""The waiting room: making a table, filling its seats, and starting the match."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime

from django.db import IntegrityError, transaction

from accounts.models import User
from accounts.text import name_key
from games.bots.levels import LEVELS
from games.codes import new_code
from games.models import Match, Seat, Status
from games.refusals import Closed, Conflict, NotAllowed, Refusal
from games.rules.options import MIN_PLAYERS
from games.selectors.tables import read_table
from games.services.changes import changing, require_host, update_match, update_seat
from games.services.dealing import seal_deal
from games.table import Player, Table, Terms

logger = logging.getLogger(__name__)

CANCELLED = "This table was closed before play began. Ask for a new link, or make your own."
MEMBERS_ONLY = "A rated table is for signed-up players. Sign up or log in to take a seat."


def create_table(
    *,
    host: User,
    terms: Terms,
    name: str = "",
    bots: Sequence[str] = (),
    keep_seats_for: Sequence[int] = (),
    now: datetime,
) -> Match:
    if terms.rated and (host.is_guest or bots):
        raise NotAllowed(MEMBERS_ONLY)
    with transaction.atomic():
        match = _new_match(host, terms, name, now)
        seats = [
            Seat(user=host, online=True, seen_at=now),
            *(Seat(user_id=user_id, reserved=True) for user_id in keep_seats_for),
            *(Seat(bot=level) for level in bots),
        ]
        for position, seat in enumerate(seats):
            seat.match, seat.position = match, position
        Seat.objects.bulk_create(seats)
        with changing(match.code, now):
            _start_if_full(match.code, now)
    return match


def check_can_join(table: Table, *, guest_name: str | None) -> None:
    """Raises the reason why a newcomer cannot sit down. An account has no guest name."""
    if table.status == Status.CANCELLED:
        raise Closed(CANCELLED)
    if table.is_over:
        raise Conflict("This match is over.")
    if len(table.players) >= table.terms.size:
        raise Conflict("This table is full: every seat is taken.")
    if not table.is_waiting:
        raise Conflict("This match has already started, so no more seats can be taken.")
    if guest_name is not None and table.terms.rated:
        raise NotAllowed(MEMBERS_ONLY)
    if guest_name and name_key(guest_name) in (name_key(each.name) for each in table.players):
        raise Refusal(
            "Someone at this table has that name. If it is you, in another browser, ask the host "
            "to give your seat back from Settings. If not, add an initial."
        )


def join(*, code: str, user: User, now: datetime) -> None:
    with changing(code, now) as table:
        if player := table.player_for(user.pk):
            if not player.reserved:
                return
            update_seat(player, reserved=False, online=True, seen_at=now)
        else:
            check_can_join(table, guest_name=user.guest_name or None)
            Seat.objects.create(
                match_id=table.id, position=len(table.players), user=user, online=True, seen_at=now
            )
        _start_if_full(code, now)


def add_bot(*, code: str, user_id: int | None, level: str, now: datetime) -> None:
    with changing(code, now) as table:
        require_host(table, user_id)
        if level not in LEVELS:
            raise Refusal(f"A bot is {', '.join(LEVELS[:-1])} or {LEVELS[-1]}.")
        if table.terms.rated:
            raise Refusal("A rated table has no bots.")
        check_can_join(table, guest_name=None)
        Seat.objects.create(match_id=table.id, position=len(table.players), bot=level)
        _start_if_full(code, now)


def remove_seat(*, code: str, user_id: int | None, seat_id: int, now: datetime) -> None:
    with changing(code, now) as table:
        _require_waiting_host(table, user_id)
        for player in table.players:
            if player.seat_id == seat_id:
                vacate(table, player)


def cancel(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing(code, now) as table:
        _require_waiting_host(table, user_id)
        update_match(table, status=Status.CANCELLED)


def start(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing(code, now) as table:
        require_host(table, user_id)
        if not table.is_waiting:
            return
        absent = [player for player in table.players if player.reserved]
        if len(table.players) - len(absent) < MIN_PLAYERS:
            raise Refusal("Rummy needs at least two players. Invite someone, or add a bot.")
        _remove(table, absent)
        _start(read_table(code), now)


def change_options(
    *, code: str, user_id: int | None, options: dict[str, bool], now: datetime
) -> None:
    """Turns `chat`, `watchable` or `hints` on or off, at any point in the match."""
    with changing(code, now) as table:
        require_host(table, user_id)
        if options.get("hints") and table.terms.rated:
            raise Refusal("A rated table has no hints.")
        update_match(table, **options)


def vacate(table: Table, player: Player) -> None:
    """Gives up a seat at a locked table that has not started."""
    _remove(table, [player])
    if not pass_on_hosting(table, player):
        update_match(table, status=Status.CANCELLED)


def pass_on_hosting(table: Table, leaver: Player) -> list[Player]:
    """Returns the people who stay. The first of them becomes host if the leaver was."""
    staying = [person for person in table.people if person != leaver and not person.reserved]
    if staying and leaver.user_id == table.host_id:
        update_match(table, host_id=staying[0].user_id)
    return staying


def _require_waiting_host(table: Table, user_id: int | None) -> None:
    require_host(table, user_id)
    if not table.is_waiting:
        raise Conflict("The match has already started.")


def _new_match(host: User, terms: Terms, name: str, now: datetime) -> Match:
    fields = terms._asdict()
    length = fields.pop("length")
    fields |= {"rules": asdict(terms.rules), "target": length.target, "deal_count": length.deals}
    while True:
        code = new_code()
        try:
            with transaction.atomic():
                return Match.objects.create(
                    code=code, name=name, host=host, created_at=now, moved_at=now, **fields
                )
        except IntegrityError:
            if not Match.objects.filter(code=code).exists():
                raise


def _remove(table: Table, players: Sequence[Player]) -> None:
    Seat.objects.filter(pk__in=[player.seat_id for player in players]).delete()
    for position, player in enumerate(each for each in table.players if each not in players):
        if position != player.position:
            update_seat(player, position=position)


def _start_if_full(code: str, now: datetime) -> None:
    table = read_table(code)
    if table.is_waiting and sum(not each.reserved for each in table.players) == table.terms.size:
        _start(table, now)


def _start(table: Table, now: datetime) -> None:
    first_dealer = secrets.randbelow(len(table.players))
    update_match(table, status=Status.PLAYING, started_at=now, first_dealer=first_dealer)
    seal_deal(table, 1, now)
    logger.info("Match %s started with %s players.", table.id, len(table.players))
