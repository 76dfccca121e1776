from typing import Any

from django.urls import re_path

from games.live.consumers import no_such_socket, table_socket

# Django's types know only of views, though Channels routes with the same function.
_route: Any = re_path

socket_routes: list[Any] = [
    _route(r"^ws/t/(?P<code>[0-9A-Za-z]{1,16})/\Z", table_socket),
    # Channels treats a path with no route as a fault of ours.
    _route("", no_such_socket),
]
