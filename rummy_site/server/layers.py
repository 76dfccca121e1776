"""The channel layers of a site without Redis, and of one with it."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from games.live.broadcast import Parcel


class InProcessLayer(InMemoryChannelLayer):
    """Channels' own layer, without the work that grows with the number of idle sockets."""

    _swept_at = 0.0

    def may_have_members(self, group: str) -> bool:
        return bool(self.groups.get(group))

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at >= 1:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]

    async def send_to_groups(self, parcels: Iterable[Parcel]) -> None:
        """No consumer changes a message, so they can share it instead of each having a copy."""
        for group, message in parcels:
            for channel in self.groups.get(group, ()):
                if channel not in self.channels:
                    self.channels[channel] = asyncio.Queue(self.capacity)
                with suppress(asyncio.QueueFull):
                    self.channels[channel].put_nowait((time.time() + self.expiry, message))


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """channels-redis's own layer, with channels that end with the task that made them.

    Its own end only if `receive` is cancelled while it waits. That would leave a subscription
    behind for every health check, and for every socket that closes just as a push arrives.
    """

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._leaving: set[asyncio.Task[None]] = set()

    async def new_channel(self, prefix: str = "specific.") -> str:
        layer, owner = self._get_layer(), asyncio.current_task()
        assert owner is not None
        channel = f"{layer.prefix}{prefix}{uuid4().hex}"
        owner.add_done_callback(lambda _: self._end(channel))
        await layer._subscribe_to_channel(channel)
        return channel

    def may_have_members(self, group: str) -> bool:
        """Asking Redis would cost more than it could save."""
        return True

    async def receive(self, channel: str) -> Any:
        return self.deserialize(await self._get_layer().channels[channel].get())

    async def send_to_groups(self, parcels: Iterable[Parcel]) -> None:
        """In one round trip, where `group_send` would make one for each seat."""
        layer = self._get_layer()
        [shard] = layer._shards
        async with shard._lock:
            shard._ensure_redis()
            together = shard._redis.pipeline(transaction=False)
            for group, message in parcels:
                together.publish(layer._get_group_channel_name(group), self.serialize(message))
            await together.execute()

    def _end(self, channel: str) -> None:
        del self._get_layer().channels[channel]
        task = asyncio.create_task(self._unsubscribe(channel))
        self._leaving.add(task)
        task.add_done_callback(self._leaving.discard)

    async def _unsubscribe(self, channel: str) -> None:
        with suppress(RedisError):
            await self._get_layer()._get_shard(channel).unsubscribe(channel)
