from typing import Any

from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from games.live.consumers import table_socket

# Django's types know only of views, though Channels routes with the same function.
_table_socket: Any = table_socket
_no_such_socket: Any = WebsocketDenier.as_asgi()

socket_routes: list[Any] = [
    re_path(r"^ws/t/(?P<code>[0-9A-Za-z]{1,16})/\Z", _table_socket),
    # Channels treats a path with no route as a fault of ours.
    re_path("", _no_such_socket),
]
