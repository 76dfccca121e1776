import asyncio
from typing import Any

from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from django.db import connection
from django.http import HttpRequest, HttpResponse

from games import ticker

_PATIENCE = 3


class CheckedByAnyName:
    """A load balancer asks each server by its own address, which Django would refuse as a host."""

    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            scope = scope | {"headers": [(b"host", b"localhost")]}
        await self._application(scope, receive, send)


async def healthz(request: HttpRequest) -> HttpResponse:
    database, layer = await asyncio.gather(
        asyncio.wait_for(sync_to_async(_query_database)(), _PATIENCE),
        asyncio.wait_for(_echo_through_layer(), _PATIENCE),
        return_exceptions=True,
    )
    works = {"database": not database, "channel layer": not layer, "ticker": ticker.is_running()}
    failing = ", ".join(part for part, fine in works.items() if not fine)
    body = f"failing: {failing}\n" if failing else "ok\n"
    return HttpResponse(body, status=503 if failing else 200, content_type="text/plain")


def _query_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")


async def _echo_through_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None
    channel = await layer.new_channel()
    await layer.send(channel, {"type": "health"})
    await layer.receive(channel)
