"""Creates a table, fills its seats, and starts the match."""

import logging
import secrets
from collections.abc import Sequence
from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.text import name_key
from games.engine.bots import LEVELS
from games.exceptions import Conflict, NotAllowed, Refusal
from games.models import Departure, Match, Seat, Status, Takebacks
from games.models.codes import new_code
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms
from games.selectors.names import spare_bot_names
from games.selectors.table_rows import departure_of, read_table
from games.services import invitations
from games.services.changes import (
    changing_table,
    preventing_deletion,
    require_host,
    update_match,
    update_seat,
)
from games.services.dealing import deal_if_all_are_ready, seal_deal
from games.services.departures import close_gaps, replace_absent_host, vacate
from games.services.seat_checks import (
    MEMBERS_ONLY,
    check_can_join,
    check_name,
    check_seen,
    free_seat,
)

logger = logging.getLogger(__name__)


def create_table(
    *,
    host: User,
    terms: Terms,
    name: str = "",
    guest_name: str = "",
    bots: Sequence[str] = (),
    bot_names: Sequence[str] = (),
    keep_seats_for: Sequence[tuple[int | None, str]] = (),
    positions: Sequence[int] = (),
    is_seek: bool = False,
    now: datetime,
) -> Match:
    """The host, those with a seat kept and the bots sit in that order, or at `positions`.

    A seat is kept by a user id and, for a guest, a name.
    """
    names = iter(bot_names or spare_bot_names(()))
    if terms.rated and (host.is_guest or bots):
        raise NotAllowed(MEMBERS_ONLY)
    with preventing_deletion(host):
        match = _new_match(host, terms, name, is_seek, now)
        seats = [
            Seat(user=host, name=guest_name or host.guest_name, online=True, seen_at=now),
            *(
                Seat(user_id=user_id, name=kept_name, reserved=True)
                for user_id, kept_name in keep_seats_for
            ),
            *(Seat(bot=level, name=next(names)) for level in bots),
        ]
        for position, seat in zip(positions or range(len(seats)), seats, strict=True):
            seat.match, seat.position = match, position
        Seat.objects.bulk_create(seats)
        with changing_table(match.code, now) as table:
            if keep_seats_for:
                # An invitation names the partners, so to accept one is to agree to them.
                match.seats.update(agreed_to=table.seating)
            start_if_settled(match.code, now)
    return match


def join(
    *,
    code: str,
    user: User,
    guest_name: str = "",
    seat: int | None = None,
    allow_namesake: bool = False,
    now: datetime,
) -> None:
    """With `allow_namesake`, a guest whose name is taken sits down anyway, and is numbered."""
    with preventing_deletion(user), changing_table(code, now) as table:
        here = {"online": True, "seen_at": now}
        if player := table.player_for(user.pk):
            if not player.reserved:
                return
            check_name(table, guest_name, player)
            update_seat(player, reserved=False, name=guest_name or player.guest_name, **here)
            if seat is not None and table.terms.has_partners:
                move_to(table, player, seat)
            update_match(table, moved_at=now)
        else:
            earlier = departure_of(table, user.pk)
            if earlier and earlier.reason == Departure.Reason.REMOVED:
                raise NotAllowed(_("The host removed you from this table."))
            name = guest_name or user.guest_name
            check_can_join(table, guest_name=("" if allow_namesake else name) if name else None)
            Seat.objects.create(
                match_id=table.id,
                position=free_seat(table, seat),
                user=user,
                name=name,
                silenced=earlier is not None and earlier.silenced,
                **here,
            )
            if earlier:
                earlier.delete()
        invitations.note_acceptance(table, user.pk)
        start_if_settled(code, now)


def move_to(table: Table, player: Player, seat: int) -> None:
    if seat != player.position:
        update_seat(player, position=free_seat(table, seat))


def add_bot(
    *, code: str, user_id: int | None, level: str, seat: int | None = None, now: datetime
) -> None:
    with changing_table(code, now) as table:
        require_host(table, user_id)
        if level not in LEVELS:
            raise Refusal(_("A bot is easy, medium or hard."))
        check_can_join(table, guest_name=None)
        _seat_bots(table, level, [free_seat(table, seat)])
        start_if_settled(code, now)


def _seat_bots(table: Table, level: str, positions: Sequence[int]) -> None:
    if table.terms.rated:
        raise Refusal(_("A rated table has no bots."))
    names = spare_bot_names({player.bot_name for player in table.players})
    for position in positions:
        Seat.objects.create(match_id=table.id, position=position, bot=level, name=next(names))


def cancel(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_table(code, now) as table:
        require_host(table, user_id)
        if not table.is_waiting:
            raise Conflict(_("The match has already started."))
        update_match(table, status=Status.CANCELLED)


def start(
    *, code: str, user_id: int | None, fill: bool = False, seen: str = "", now: datetime
) -> None:
    """With `fill`, medium bots take the empty seats, so that the sides stay as they are."""
    with changing_table(code, now) as table:
        require_host(table, user_id)
        if not table.is_waiting:
            return
        check_seen(table, seen)
        absent = [player for player in table.players if player.reserved]
        if table.seats_taken not in table.game.rulebook.seats:
            raise Refusal(_("A match needs at least two players. Invite someone, or add a bot."))
        vacate(table, absent, Departure.Reason.MISSED)
        if fill:
            _seat_bots(table, "medium", read_table(code).free_seats)
        _start(read_table(code), now)


def change_options(
    *, code: str, user_id: int | None, options: dict[str, bool], now: datetime
) -> None:
    """Turns `chat`, `watchable` or `hints` on or off, at any point in the match."""
    with changing_table(code, now) as table:
        require_host(table, user_id)
        if options.get("hints") and table.terms.rated:
            raise Refusal(_("A rated table has no hints."))
        update_match(table, **options)


def unsaved_match(code: str, terms: Terms, name: str, now: datetime) -> Match:
    fields = terms._asdict()
    length = fields.pop("length")
    fields |= {"game": terms.game.key, "rules": terms.game.rulebook.rules_to_dict(terms.rules)}
    fields |= {"target": length.target, "deal_count": length.deals}
    fields |= {"name": name, "name_key": name_key(name)}
    if terms.rated or terms.lesson:
        fields["takebacks"] = Takebacks.OFF
    return Match(code=code, created_at=now, moved_at=now, **fields)


def choose_first_dealer(seats: int) -> int:
    return secrets.randbelow(seats)


def _new_match(host: User, terms: Terms, name: str, is_seek: bool, now: datetime) -> Match:
    while True:
        match = unsaved_match(new_code(), terms, name, now)
        match.host, match.is_seek = host, is_seek
        try:
            with transaction.atomic():
                match.save()
                return match
        except IntegrityError:
            if not Match.objects.filter(code=match.code).exists():
                raise


def start_if_settled(code: str, now: datetime) -> None:
    """Starts a full table, unless it has partners to whom someone has yet to agree."""
    table = read_table(code)
    if table.is_waiting and table.is_full and not table.yet_to_agree:
        _start(table, now)
        return
    replace_absent_host(table)
    if table.yet_to_agree and not table.seal:
        # A script's ready brings its share of the cut, which must not come before the seal.
        seal_deal(table, 1, now)
        if table.terms.is_slow:
            invitations.tell_of_full_table(table, now)


def _start(table: Table, now: datetime) -> None:
    first_dealer = choose_first_dealer(len(table.players))
    update_match(
        table, status=Status.PLAYING, started_at=now, moved_at=now, first_dealer=first_dealer
    )
    close_gaps(table.players)
    for player, side in zip(table.players, table.sides, strict=True):
        update_seat(player, side=side)
    if not table.seal:
        seal_deal(table, 1, now)
    deal_if_all_are_ready(table, now)
    logger.info("Match %s started with %s players.", table.id, len(table.players))
