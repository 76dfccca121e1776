"""Seat links, which move a guest's seat to another browser when they cannot do so themselves.

Whoever makes a link can open it, so it moves one seat and shows no hand that was already dealt.
The table is told, and the browser that held the seat can take it back.
"""

import secrets
from contextlib import suppress
from datetime import datetime
from hashlib import sha256

from django.utils.translation import gettext as _

from accounts.models import User
from games.exceptions import Conflict, NotAllowed, Refusal, SpentLink
from games.models import ChatLine, Departure, Seat, Status
from games.models.player import Player
from games.models.table import Table
from games.selectors.table_rows import departure_of, read_table
from games.services.changes import (
    changing_table,
    post_chat_notice,
    preventing_deletion,
    require_seat,
    update_match,
    update_seat,
)
from games.services.departures import note_departure, pass_on_hosting
from games.services.tallies import add_to_statistics


def make_link(*, code: str, user_id: int | None, seat_id: int, now: datetime) -> str:
    """Returns the link's token, which replaces any earlier one for the seat."""
    with changing_table(code, now) as table:
        maker = require_seat(table, user_id)
        guest = next((person for person in table.people if person.seat_id == seat_id), None)
        by_host = user_id == table.host_id
        if (
            not by_host
            and guest
            and guest.user_id == table.host_id
            and not table.may_replace(guest)
        ):
            raise NotAllowed(
                _("At a slow table, the host’s seat is safe until their time runs out.")
            )
        if not (by_host or (guest and table.may_link(maker, guest))):
            raise NotAllowed(_("Only the host can do that, unless it is for a host who is away."))
        if guest is None or guest.user_id is None or not table.may_link(maker, guest):
            raise Refusal(
                _("Only a guest in a match that goes on needs a link; others can log in.")
            )
        token = secrets.token_urlsafe(16)
        update_seat(guest, link_digest=_digest(token), link_is_limited=not by_host)
        notice = ChatLine.Kind.LINK_MADE if by_host else ChatLine.Kind.HOST_LINK_MADE
        post_chat_notice(table, notice, guest.user_id, now)
        return token


def linked_player(table: Table, token: str) -> tuple[Player, bool]:
    """Returns the seat that the link moves, and whether hosting is withheld from it."""
    seat = Seat.objects.filter(match_id=table.id, link_digest=_digest(token)).first()
    for player in table.people:
        if seat and player.seat_id == seat.pk and player.is_guest:
            return player, seat.link_is_limited
    raise SpentLink(_("That link has been used or replaced. Ask whoever sent it for a new one."))


def use_link(*, code: str, token: str, user: User, now: datetime) -> None:
    with preventing_deletion(user), changing_table(code, now) as table:
        player, is_limited = linked_player(table, token)
        if player.user_id == user.pk:
            return
        _hand_over(table, player, user, now, is_limited=is_limited)


def pass_seat(*, code: str, holder_id: int, user: User, now: datetime) -> None:
    """Moves a guest's seat as a seat link does, for a link that was made away from the table."""
    with preventing_deletion(user), changing_table(code, now) as table:
        if table.is_playing and (player := table.player_for(holder_id)):
            _hand_over(table, player, user, now, is_limited=True)


def _hand_over(
    table: Table, player: Player, user: User, now: datetime, *, is_limited: bool
) -> None:
    _require_no_seat(table, user)
    note_departure(table, player, Departure.Reason.MOVED)
    if is_limited:
        pass_on_hosting(table, player)
    update_seat(player, blind=table.live is not None)
    move_seat(read_table(table.code), player, user)
    post_chat_notice(table, ChatLine.Kind.LINK_USED, user.pk, now)


def restore_seat(*, code: str, user: User, now: datetime) -> None:
    with preventing_deletion(user), changing_table(code, now) as table:
        claim = departure_of(table, user.pk)
        if claim is None or claim.reason != Departure.Reason.MOVED:
            raise NotAllowed(_("No link has moved a seat of yours from this browser."))
        _require_no_seat(table, user)
        player = next(each for each in table.players if each.seat_id == claim.seat_id)
        was_removed = Departure.objects.filter(seat=claim.seat, reason=Departure.Reason.REMOVED)
        if was_removed.exists():
            raise NotAllowed(_("The host has since removed that seat from the match."))
        # Whoever had it after them has no claim, or a stolen seat could be stolen for ever.
        Departure.objects.filter(seat=claim.seat, pk__gt=claim.pk).delete()
        update_seat(player, name=claim.name, blind=player.blind and claim.blind)
        if table.is_playing:
            update_seat(player, left=False)
        if claim.hosted:
            update_match(table, host=user)
        move_seat(table, player, user)
        post_chat_notice(table, ChatLine.Kind.TAKEN_BACK, user.pk, now)


def return_unplayed_seats(*, user: User, now: datetime) -> None:
    """Sends back each seat that a link gave them in this deal, so that its owner loses nothing."""
    claims = Departure.objects.filter(seat__user=user, seat__blind=True)
    for claim in claims.filter(reason=Departure.Reason.MOVED).order_by("pk"):
        with suppress(Refusal):
            restore_seat(code=claim.match.code, user=claim.user, now=now)


def move_seat(table: Table, player: Player, user: User) -> None:
    """Gives the seat to the user, with its chat, its hosting and its statistics."""
    ranking = [each.place or 0 for each in table.players]
    is_counted = table.status == Status.FINISHED and table.counted
    if is_counted:
        add_to_statistics(table, ranking, times=-1)
    update_seat(player, user=user, link_digest="")
    Departure.objects.filter(match_id=table.id, user=user).delete()
    if player.user_id is not None:
        ChatLine.objects.filter(match_id=table.id, user_id=player.user_id).update(user=user)
        if table.host_id == player.user_id:
            update_match(table, host=user)
    if is_counted:
        add_to_statistics(read_table(table.code), ranking)


def _require_no_seat(table: Table, user: User) -> None:
    if table.player_for(user.pk, even_if_left=True):
        raise Conflict(_("You already have a seat here, and nobody can have two."))


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
