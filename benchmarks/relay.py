"""The baseline: an ordinary Channels consumer that answers a message with 4 kB to its group.

It has no database, sessions or templates, and says just enough for a scripted table to play on.
"""

import json
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path

MESSAGE_BYTES = 4000
_HAND = """<div id="hand" data-answers='{"*":{"offers":[{"moves":["draw"],"spots":[]}]}}'></div>"""


def _message(version: int) -> str:
    marker = f'<div id="table" data-version="{version}" data-phase="draw"></div>'
    return (_HAND + marker).ljust(MESSAGE_BYTES, ".")


class Relay(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.group = self.scope["url_route"]["kwargs"]["code"]
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()
        await self.send(_message(0))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        text = _message(int(json.loads(text_data or "")["version"]) + 1)
        await self.channel_layer.group_send(self.group, {"type": "forward", "text": text})

    async def forward(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


settings.configure(CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}})
# Django's types know only of views, though Channels routes with the same function.
_relay: Any = Relay.as_asgi()
_routes: list[Any] = [path("ws/t/<code>/", _relay)]
application = ProtocolTypeRouter({"websocket": URLRouter(_routes)})
