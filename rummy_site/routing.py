from typing import Any

from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from games.consumers import TableConsumer
from rummy_site.views.health import SocketCheck

# Django's types know only of views, though Channels routes with the same function.
_route: Any = re_path

websocket_urlpatterns: list[Any] = [
    _route(r"^ws/t/(?P<code>[0-9A-Za-z]{1,16})/\Z", TableConsumer.as_asgi()),
    _route(r"^ws/healthz\Z", SocketCheck.as_asgi()),
    # Channels treats a path with no route as a fault of ours.
    _route("", WebsocketDenier.as_asgi()),
]
