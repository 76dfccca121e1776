"""Sends events to the sockets' groups. A lost one is only late: pages and sockets catch up."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeAlias

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

# While Redis hangs, pushes wait in line. Beyond this many they are dropped.
_MOST_WAITING = 500
_DISTRUST_SECONDS = 60

_loop: asyncio.AbstractEventLoop | None = None
_sending: set[Future[None]] = set()
_lost_at = float("-inf")


def seat_group(code: str, user_id: int) -> str:
    return f"table.{code}.{user_id}"


def spectator_group(code: str) -> str:
    return f"table.{code}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def send_from(loop: asyncio.AbstractEventLoop) -> None:
    """Events then leave from the server's loop, and no move waits for them."""
    global _loop
    _loop = loop


def on_server_loop(work: Coroutine[Any, Any, None]) -> Future[None]:
    assert _loop is not None
    return asyncio.run_coroutine_threadsafe(work, _loop)


def is_losing_pushes() -> bool:
    return time.monotonic() - _lost_at < _DISTRUST_SECONDS


def send(events: dict[str, Event]) -> None:
    """Sends each group its event."""
    if _loop is None:
        async_to_sync(_deliver)(events)
    elif len(_sending) < _MOST_WAITING:
        sending = on_server_loop(_deliver(events))
        _sending.add(sending)
        sending.add_done_callback(_sending.discard)
    else:
        _note_loss("too many are waiting for Redis")


def access_ended(user_id: int, *, session_key: str | None = None) -> None:
    """Closes the sockets of one session, or all of a user's."""
    send({user_group(user_id): {"type": "access.ended", "session": session_key}})


async def _deliver(events: dict[str, Event]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        for group, event in events.items():
            await layer.group_send(group, event)
    except (RedisError, OSError) as error:
        _note_loss(error)


def _note_loss(reason: object) -> None:
    global _lost_at
    _lost_at = time.monotonic()
    logger.warning("A push was lost: %s", reason)
