from typing import Any

from django.urls import re_path

from games.consumers import TableConsumer

# Django's types know only of views, though Channels routes with the same function.
_table_socket: Any = TableConsumer.as_asgi()

socket_routes: list[Any] = [re_path(r"^ws/t/(?P<code>[0-9A-Za-z]{1,16})/$", _table_socket)]
