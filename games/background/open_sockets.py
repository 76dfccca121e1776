"""This server's open sockets, and the regular check that makes up for any lost push."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from django.utils import timezone

from games import broadcast
from games.selectors.sessions import Credentials, still_valid
from games.selectors.tables import revisions_of
from games.services import presence

MOST_PER_USER = 30
MOST_PER_ADDRESS = 100  # For spectators who are not logged in.
# Checking a thousand at once would hold up moves.
_BATCH, _SECONDS_BETWEEN_BATCHES = 200, 0.1
_CATCH_UP_SECONDS = 5


class Socket(Protocol):
    code: str
    owner: str
    credentials: Credentials | None
    seat_id: int | None
    revision: int

    async def catch_up(self) -> None: ...

    async def dismiss(self) -> None: ...


_open: set[Socket] = set()
_per_owner: Counter[str] = Counter()
_seats_just_closed: set[int] = set()


def add(socket: Socket) -> bool:
    """Says whether its owner may have one more."""
    if _per_owner[socket.owner] >= (MOST_PER_USER if socket.credentials else MOST_PER_ADDRESS):
        return False
    _open.add(socket)
    _per_owner[socket.owner] += 1
    return True


def discard(socket: Socket) -> None:
    if socket not in _open:
        return
    _open.remove(socket)
    _per_owner[socket.owner] -= 1
    if not _per_owner[socket.owner]:
        del _per_owner[socket.owner]
    if socket.seat_id:
        _seats_just_closed.add(socket.seat_id)


def check_all() -> None:
    """Notes who is at their table, and makes up for lost pushes."""
    _note_present({_seats_just_closed.pop() for _ in range(len(_seats_just_closed))})
    sockets = sorted(_open.copy(), key=lambda socket: socket.code)
    for start in range(0, len(sockets), _BATCH):
        batch = sockets[start : start + _BATCH]
        _note_present({socket.seat_id for socket in batch if socket.seat_id})
        make_up_for_lost_pushes(batch)
        time.sleep(_SECONDS_BETWEEN_BATCHES)


def make_up_for_lost_pushes(among: Iterable[Socket] = _open) -> None:
    """Closes the sockets of the logged out, and updates those that are behind."""
    # One with no revision yet is still connecting.
    sockets = [socket for socket in list(among) if socket.revision >= 0]
    revisions = revisions_of({socket.code for socket in sockets})
    valid = still_valid({each.credentials for each in sockets if each.credentials}, timezone.now())
    for socket in sockets:
        logged_out = socket.credentials is not None and socket.credentials not in valid
        if logged_out or socket.code not in revisions:
            broadcast.on_server_loop(socket.dismiss())
        elif socket in _open and socket.revision < revisions[socket.code]:
            broadcast.on_server_loop(socket.catch_up()).result(_CATCH_UP_SECONDS)


def _note_present(seat_ids: set[int]) -> None:
    if seat_ids:
        presence.mark_present(seat_ids=seat_ids, now=timezone.now())
