"""The channel layer of a site without Redis."""

import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer


class InProcessLayer(InMemoryChannelLayer):
    """Channels' own layer, without the work that grows with the number of idle sockets."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at >= 1:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            with suppress(ChannelFull):
                await self.send(channel, message)
