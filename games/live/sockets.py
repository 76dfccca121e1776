"""This server's open sockets, and the regular check that makes up for any lost push."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from django.utils import timezone

from games.live.threads import DatabaseThreads
from games.selectors.sessions import Credentials, still_valid
from games.selectors.tables import revisions_of
from games.services import presence

MOST_PER_USER = 30
MOST_PER_ADDRESS = 100  # For spectators who are not logged in.
# Checking a thousand at once would hold up moves.
_FEWEST_IN_A_SHARE, _MOST_SHARES, _SECONDS_BETWEEN_SHARES = 200, 8, 0.25


class Socket(Protocol):
    code: str
    owner: str
    credentials: Credentials | None
    seat_id: int | None
    revision: int

    async def catch_up(self) -> None: ...

    async def dismiss(self) -> None: ...


class _Findings(NamedTuple):
    revisions: dict[str, int]
    valid: set[Credentials]


_open: set[Socket] = set()
_per_owner: Counter[str] = Counter()
_seats_just_closed: set[int] = set()


def admit(socket: Socket) -> bool:
    if _per_owner[socket.owner] >= (MOST_PER_USER if socket.credentials else MOST_PER_ADDRESS):
        return False
    _open.add(socket)
    _per_owner[socket.owner] += 1
    return True


def release(socket: Socket) -> None:
    if socket not in _open:
        return
    _open.remove(socket)
    _per_owner[socket.owner] -= 1
    if not _per_owner[socket.owner]:
        del _per_owner[socket.owner]
    if socket.seat_id:
        _seats_just_closed.add(socket.seat_id)


async def check_all(threads: DatabaseThreads) -> None:
    waiting = sorted(_open, key=lambda socket: socket.code)
    size = max(_FEWEST_IN_A_SHARE, len(waiting) // _MOST_SHARES + 1)
    while True:
        share, waiting = waiting[:size], waiting[size:]
        await _vouch_for_seats(threads, share)
        await make_up_for_lost_pushes(threads, share)
        if not waiting:
            return
        await asyncio.sleep(_SECONDS_BETWEEN_SHARES)


async def _vouch_for_seats(threads: DatabaseThreads, sockets: Iterable[Socket]) -> None:
    seat_ids = _seats_just_closed | {socket.seat_id for socket in sockets if socket.seat_id}
    _seats_just_closed.clear()
    if seat_ids:
        await threads.run(presence.vouch_for, seat_ids=seat_ids, now=timezone.now())


async def make_up_for_lost_pushes(
    threads: DatabaseThreads, among: Iterable[Socket] = _open
) -> None:
    """Closes the sockets of the logged out, and updates those that are behind."""
    # One with no revision yet is still connecting.
    sockets = [socket for socket in among if socket.revision >= 0]
    if not sockets:
        return
    found = await threads.run(
        _look_up,
        {socket.code for socket in sockets},
        {socket.credentials for socket in sockets if socket.credentials},
    )
    for socket in sockets:
        logged_out = socket.credentials is not None and socket.credentials not in found.valid
        if logged_out or socket.code not in found.revisions:
            await socket.dismiss()
        elif socket in _open and socket.revision < found.revisions[socket.code]:
            await socket.catch_up()


def _look_up(codes: set[str], credentials: set[Credentials]) -> _Findings:
    return _Findings(revisions_of(codes), still_valid(credentials, timezone.now()))
