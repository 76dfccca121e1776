"""Tells sockets what was committed. A lost push is only late: pages and sockets catch up."""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Any, TypeAlias

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

from accounts.languages import offered
from games.presenters import chat
from games.presenters.regions import Renderer, Scene, regions_for
from games.table import Table
from games.voice import speaking

logger = logging.getLogger(__name__)

Parcel: TypeAlias = tuple[str, dict[str, Any]]

# While Redis hangs, pushes wait in line. Beyond this many they are dropped.
_MOST_WAITING = 500
_DISTRUST_SECONDS = 60

_loop: asyncio.AbstractEventLoop | None = None
_sending: set[asyncio.Task[None]] = set()
_lost_at = float("-inf")


def send_from(loop: asyncio.AbstractEventLoop) -> None:
    """Pushes then leave from the server's loop, and no move waits for them."""
    global _loop
    _loop = loop


def is_losing_pushes() -> bool:
    return time.monotonic() - _lost_at < _DISTRUST_SECONDS


def seat_group(code: str, user_id: int) -> str:
    return f"table.{code}.{user_id}"


def spectator_group(code: str) -> str:
    return f"table.{code}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


class _Viewing:
    """Makes the messages about one revision, with one scene for each language."""

    def __init__(self, table: Table, render: Renderer) -> None:
        self._table, self._render = table, render
        self._scenes: dict[str, Scene] = {}

    def message(
        self, user_id: int | None, *, skip: Sequence[int] = (), language: str = ""
    ) -> dict[str, Any]:
        """Sockets of the users in `skip` ignore it.

        Unless it has every region, it `needs` a socket to have shown the revision before.
        """
        table = self._table
        if not table.is_open_to(user_id):
            return {"type": "table.closed", "skip": skip}
        player = table.player_for(user_id)
        language = offered(language or (player.language if player else ""))
        with speaking(language):
            scene = self._scenes.get(language) or Scene(table.as_read())
            self._scenes[language] = scene
            regions = self._render(scene, scene.table.player_for(user_id))
        return _notice(table, skip) | {
            "needs": -1 if player and self._render is Scene.whole else table.revision - 1,
            "seat_id": player.seat_id if player else None,
            "language": language,
            "regions": regions,
        }


def view_message(
    table: Table, user_id: int | None, language: str = "", arrival: int | None = None
) -> dict[str, Any]:
    """The whole table, as one viewer sees it."""
    viewing = _Viewing(table, lambda scene, me: regions_for(scene.table, me, arrival))
    return viewing.message(user_id, language=language) | {"needs": -1}


def _notice(table: Table, skip: Sequence[int]) -> dict[str, Any]:
    """With no language, it has a spectator's socket read the table for itself."""
    return {
        "type": "table.changed",
        "skip": skip,
        "revision": table.revision,
        "seat_id": None,
        "language": "",
    }


def table_changed(before: Table, after: Table, render: Renderer) -> None:
    """Each seat's HTML goes to that seat's group alone."""
    code, seated = after.code, [person.user_id for person in after.people if person.user_id]
    parcels: list[Parcel] = [
        (seat_group(code, person.user_id), {"type": "table.closed", "skip": ()})
        for person in before.people
        if person.user_id and person.user_id not in seated
    ]
    viewing = _Viewing(after, render)
    parcels += [(seat_group(code, user), viewing.message(user)) for user in seated]
    layer: Any = get_channel_layer()
    # Someone who has only just sat down is still among the spectators, so the seated skip these.
    spectators = spectator_group(code)
    # Spectators share a message, but each has a chat of their own, which their socket must read.
    if layer.is_listened_to(spectators) and not chat.differs_for_spectators(before, after):
        parcels.append((spectators, viewing.message(None, skip=seated)))
    else:
        parcels.append((spectators, _notice(after, seated)))
    _send(parcels)


def access_ended(user_id: int, *, session_key: str | None = None) -> None:
    """Closes the sockets of one session, or all of a user's."""
    _send([(user_group(user_id), {"type": "access.ended", "session": session_key})])


def _send(parcels: list[Parcel]) -> None:
    if _loop is None:
        async_to_sync(_deliver)(parcels)
    else:
        _loop.call_soon_threadsafe(_start_delivery, parcels)


def _start_delivery(parcels: list[Parcel]) -> None:
    if len(_sending) < _MOST_WAITING:
        task = asyncio.create_task(_deliver(parcels))
        _sending.add(task)
        task.add_done_callback(_sending.discard)
    else:
        _note_loss("too many are waiting for Redis")


async def _deliver(parcels: list[Parcel]) -> None:
    layer: Any = get_channel_layer()  # Both of the site's layers add to Channels' methods.
    try:
        await layer.send_to_groups(parcels)
    except (RedisError, OSError) as error:
        _note_loss(error)


def _note_loss(reason: object) -> None:
    global _lost_at
    _lost_at = time.monotonic()
    logger.warning("A push was lost: %s", reason)
