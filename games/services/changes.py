"""The steps of every change to a table: lock it, write, raise its revision, commit, signal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Notice, User
from games.exceptions import NotAllowed, Refusal
from games.models import ChatLine, Match, Seat
from games.models.interruptions import ON_A_BREAK
from games.models.player import Player
from games.models.table import Table
from games.selectors import move_sql
from games.selectors.table_rows import read_table
from games.selectors.tables import cache_table, get_table
from games.services.schedule import schedule
from games.signals import Change, table_changed
from games.translation import as_text


@contextmanager
def changing_table(code: str, now: datetime) -> Iterator[Table]:
    """Yields the table as it was. Whatever the body writes is read back and sent."""
    with transaction.atomic():
        before = get_table(code, lock=True)
        yield before
        save_change(before, read_table(code, since=before), now)


@contextmanager
def preventing_deletion(user: User) -> Iterator[None]:
    """Locks the user against deletion. This lock must be taken before any table's."""
    with transaction.atomic():
        # A stronger lock would deadlock with a match that ends and refers to the user.
        if not User.objects.select_for_update(no_key=True).filter(pk=user.pk).values("pk"):
            raise NotAllowed(_("Your account has just been deleted, so it cannot take a seat."))
        yield


def save_change(before: Table, after: Table, now: datetime, change: Change = Change.ANY) -> Table:
    """Stores the new revision and deadline, and signals on commit. The caller holds the lock."""
    deadline, due_at = schedule(after, now)
    after = after._replace(revision=before.revision + 1, deadline=deadline)
    move_sql.store_progress(after, due_at)

    def tell() -> None:
        cache_table(after)
        table_changed.send(Match, before=before, after=after, change=change)

    # Robust, because a failed push must never fail a stored change.
    transaction.on_commit(tell, robust=True)
    if _seating_of(before) != _seating_of(after):
        transaction.on_commit(lambda: _refresh_match_before(after, now), robust=True)
    return after


def _seating_of(table: Table) -> object:
    seats = [(each.position, each.user_id, each.left) for each in table.players]
    return table.status, table.removed, seats


def _refresh_match_before(rematch: Table, now: datetime) -> None:
    """Refreshes the finished match, whose Rematch button shows the state of this one."""
    for code in Match.objects.filter(rematch_id=rematch.id).values_list("code", flat=True):
        refresh(code=code, now=now)


def refresh(*, code: str, now: datetime) -> None:
    """Pushes the table again, after a change outside it, such as to a user's name."""
    with changing_table(code, now):
        pass


def update_match(table: Table, **fields: Any) -> None:
    Match.objects.filter(pk=table.id).update(**fields)


def update_seat(player: Player, **fields: Any) -> None:
    Seat.objects.filter(pk=player.seat_id).update(**fields)


def post_chat_notice(table: Table, kind: ChatLine.Kind, user_id: int, now: datetime) -> None:
    """Puts a notice about someone in the chat."""
    ChatLine.objects.create(match_id=table.id, user_id=user_id, kind=kind, created_at=now)


def remind_afresh(table: Table) -> None:
    """Lets a slow table's turn be reminded of again, when it has come back to its player."""
    if table.terms.is_slow:
        Seat.objects.filter(match_id=table.id).update(reminded_at_version=0)
        user_ids = [person.user_id for person in table.people]
        Notice.objects.filter(user__in=user_ids, occasion__startswith=f"turn {table.id} ").delete()


def require_no_break(table: Table) -> None:
    if table.pause:
        raise Refusal(as_text(ON_A_BREAK))


def require_seat(table: Table, user_id: int | None, *, even_if_left: bool = False) -> Player:
    player = table.player_for(user_id, even_if_left=even_if_left)
    if player is None:
        raise NotAllowed(_("You do not have a seat at this table."))
    return player


def require_visible_hand(table: Table, user_id: int | None) -> Player:
    """Returns the user's seat, if they may see its hand, and so play it."""
    player = require_seat(table, user_id)
    if player.blind:
        raise NotAllowed(_("A bot finishes this deal for you. You play from the next."))
    return player


def require_host(table: Table, user_id: int | None) -> None:
    if require_seat(table, user_id).user_id != table.host_id:
        raise NotAllowed(_("Only the host can do that."))
