"""Giving a guest their seat back in another browser.

A link moves the one seat, not the guest's identity, so a host gains nothing else by using it.
"""

import secrets
from datetime import datetime
from hashlib import sha256

from accounts.models import User
from games.models import ChatLine, Seat
from games.refusals import Closed, Conflict, Refusal
from games.services.changes import changing, require_host, update_match, update_seat
from games.table import Player, Table


def make_link(*, code: str, user_id: int | None, seat_id: int, now: datetime) -> str:
    """The link's token. It replaces any earlier one for the seat."""
    with changing(code, now) as table:
        require_host(table, user_id)
        guest = next((p for p in table.people if p.seat_id == seat_id and p.is_guest), None)
        if guest is None or guest.user_id is None or table.is_over:
            raise Refusal("Only a guest in a match that goes on needs a link; others can log in.")
        token = secrets.token_urlsafe(16)
        update_seat(guest, link_digest=_digest(token))
        _tell(table, ChatLine.Kind.LINK_MADE, guest.user_id, now)
        return token


def linked_player(table: Table, token: str) -> Player:
    seats = Seat.objects.filter(match_id=table.id, link_digest=_digest(token))
    seat_id = seats.values_list("pk", flat=True).first()
    for player in table.people:
        if player.seat_id == seat_id and player.is_guest:
            return player
    raise Closed("That link has been used or replaced. Ask the host for a new one.")


def use_link(*, code: str, token: str, user: User, now: datetime) -> None:
    with changing(code, now) as table:
        player = linked_player(table, token)
        if table.player_for(user.pk, even_if_left=True) not in (None, player):
            raise Conflict("You already have a seat here. That link is for the guest it names.")
        move_seat(table, player, user)
        _tell(table, ChatLine.Kind.LINK_USED, user.pk, now)


def move_seat(table: Table, player: Player, user: User) -> None:
    update_seat(player, user=user, link_digest="")
    if table.host_id == player.user_id:
        update_match(table, host=user)


def _tell(table: Table, kind: ChatLine.Kind, user_id: int, now: datetime) -> None:
    ChatLine.objects.create(match_id=table.id, user_id=user_id, kind=kind, created_at=now)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
