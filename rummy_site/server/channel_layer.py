"""The channel layer of a site without Redis."""

import asyncio
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer


class InProcessLayer(BaseChannelLayer):
    """Channels' in-memory layer looks at every channel for each message, so it slows as it fills.

    A socket that falls `capacity` messages behind misses some, and catches up by reading its table.
    """

    def __init__(self) -> None:
        super().__init__()
        self._queues: dict[str, asyncio.Queue[Any]] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        """The channel ends with the task that made it."""
        channel, owner = uuid4().hex, asyncio.current_task()
        assert owner is not None
        self._queues[channel] = asyncio.Queue(self.capacity)
        owner.add_done_callback(lambda _: self._queues.pop(channel))
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        with suppress(asyncio.QueueFull):
            self._queues[channel].put_nowait(message)

    async def receive(self, channel: str) -> Any:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if members := self._groups.get(group):
            members.discard(channel)
            if not members:
                del self._groups[group]

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)
