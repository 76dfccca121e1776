"""The channel layers of a site without Redis, and of one with it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from games.live.broadcast import Parcel

# A socket that falls further behind misses pushes, and catches up by reading its table.
_MOST_QUEUED = 100
_MOST_TOPICS_REMEMBERED = 20_000


class _Mailbox:
    """A queue with one reader, since asyncio's would add 3 kB to every socket."""

    __slots__ = ("_messages", "_reader")

    def __init__(self) -> None:
        self._messages: list[Any] = []
        self._reader: asyncio.Future[None] | None = None

    def put_nowait(self, message: Any) -> None:
        if len(self._messages) < _MOST_QUEUED:
            self._messages.append(message)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> Any:
        while not self._messages:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._messages.pop(0)


class InProcessLayer(BaseChannelLayer):
    """Channels' in-memory layer copies each message, and looks at every channel for each one."""

    def __init__(self) -> None:
        super().__init__()
        self._mailboxes: dict[str, _Mailbox] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        """It ends with the task that made it."""
        channel, owner = uuid4().hex, asyncio.current_task()
        assert owner is not None
        self._mailboxes[channel] = _Mailbox()
        owner.add_done_callback(lambda _: self._mailboxes.pop(channel))
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        self._mailboxes[channel].put_nowait(message)

    async def receive(self, channel: str) -> Any:
        return await self._mailboxes[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if members := self._groups.get(group):
            members.discard(channel)
            if not members:
                del self._groups[group]

    def is_listened_to(self, group: str) -> bool:
        return group in self._groups

    async def send_to_groups(self, parcels: Iterable[Parcel]) -> None:
        for group, message in parcels:
            for channel in self._groups.get(group, ()):
                await self.send(channel, message)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """channels-redis's own layer, with one Redis message for all the seats of a table.

    Its channels end with the task that made them. The library's end only if `receive` is cancelled
    while it waits, which would leave a subscription behind for every health check, and for every
    socket that closes just as a push arrives.
    """

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._leaving: set[asyncio.Task[None]] = set()
        self._listened_to: set[str] = set()
        self._groups_of: dict[str, set[str]] = {}
        # Each seat's channel is given the same bytes, and none changes a message.
        self._opened = lru_cache(8)(self.deserialize)

    async def new_channel(self, prefix: str = "specific.") -> str:
        layer, owner = self._get_layer(), asyncio.current_task()
        assert owner is not None
        channel = f"{layer.prefix}{prefix}{uuid4().hex}"
        self._groups_of[channel] = {channel}
        owner.add_done_callback(lambda _: self._end(channel))
        layer.channels[channel] = _Mailbox()
        await layer._get_shard(channel).subscribe(channel)
        return channel

    async def group_add(self, group: str, channel: str) -> None:
        self._groups_of[channel].add(group)
        await self._get_layer().group_add(_topic_of(group), channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups_of[channel].discard(group)
        await self._get_layer().group_discard(_topic_of(group), channel)

    def is_listened_to(self, group: str) -> bool:
        """A guess, from whether any server heard this one's last message to it."""
        return _topic_of(group) in self._listened_to

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        await self._get_layer().send(channel, {channel: message})

    async def receive(self, channel: str) -> Any:
        """Gives only the part of a bundle that is for one of the channel's own groups."""
        while True:
            bundle = self._opened(await self._get_layer().channels[channel].get())
            for group in self._groups_of[channel] & bundle.keys():
                return bundle[group]

    async def send_to_groups(self, parcels: Iterable[Parcel]) -> None:
        """In one round trip."""
        bundles: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        for group, message in parcels:
            bundles[_topic_of(group)][group] = message
        layer = self._get_layer()
        [shard] = layer._shards
        async with shard._lock:
            shard._ensure_redis()
            together = shard._redis.pipeline(transaction=False)
            for topic, bundle in bundles.items():
                together.publish(layer._get_group_channel_name(topic), self.serialize(bundle))
            hearers = await together.execute()
        if len(self._listened_to) > _MOST_TOPICS_REMEMBERED:
            self._listened_to.clear()
        for topic, servers in zip(bundles, hearers, strict=True):
            (self._listened_to.add if servers else self._listened_to.discard)(topic)

    def _end(self, channel: str) -> None:
        del self._groups_of[channel]
        del self._get_layer().channels[channel]
        task = asyncio.create_task(self._unsubscribe(channel))
        self._leaving.add(task)
        task.add_done_callback(self._leaving.discard)

    async def _unsubscribe(self, channel: str) -> None:
        with suppress(RedisError):
            await self._get_layer()._get_shard(channel).unsubscribe(channel)


def _topic_of(group: str) -> str:
    """A seat's group is its table's name and its user's id, and a table's seats share a topic."""
    table, _, _user = group.rpartition(".")
    return f"{table}.seats" if "." in table else group
