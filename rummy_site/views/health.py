import asyncio
import time

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.background.scheduler import scheduler
from games.background.threads import DatabaseThreads

_PATIENCE = 3
_SECONDS_BETWEEN_WRITES = 1


class _WriteCheck:
    """A full disk still reads. Anyone may ask, so a recent answer is given again."""

    def __init__(self) -> None:
        self._tried_at, self._worked = float("-inf"), False

    def passes(self) -> bool:
        if time.monotonic() - self._tried_at >= _SECONDS_BETWEEN_WRITES:
            self._tried_at, self._worked = time.monotonic(), False
            _write()
            self._worked = True
        return self._worked


_write_check = _WriteCheck()
# Not the request's own, which must be free to answer while the database hangs.
_thread = DatabaseThreads("health")


async def healthz(request: HttpRequest) -> HttpResponse:
    database, layer = await asyncio.gather(
        asyncio.wait_for(_database_works(), _PATIENCE),
        asyncio.wait_for(_send_to_layer(), _PATIENCE),
        return_exceptions=True,
    )
    works = {
        "database": database is True,
        "channel layer": not layer,
        "ticker": scheduler.is_running,
    }
    failing = ", ".join(part for part, fine in works.items() if not fine)
    body = f"failing: {failing}\n" if failing else "ok\n"
    return HttpResponse(body, status=503 if failing else 200, content_type="text/plain")


@require_safe
def arrival(request: HttpRequest) -> HttpResponse:
    """Tells `rummy check --deploy` which site it has reached, and how."""
    route = "forwarded" if "X-Forwarded-For" in request.headers else "direct"
    return HttpResponse(f"{settings.SESSION_COOKIE_NAME} {route}\n", content_type="text/plain")


class SocketCheck(AsyncWebsocketConsumer):
    """Shows that a socket can get this far."""

    async def connect(self) -> None:
        await self.accept()
        await self.close()


@_thread.sync_to_async
def _database_works() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return _write_check.passes()


def _write() -> None:
    """A session that has expired already, and whose key is too short for a cookie to name."""
    Session.objects.bulk_create(
        [Session(session_key="healthz", expire_date=timezone.now())],
        update_conflicts=True,
        update_fields=["expire_date"],
        unique_fields=["session_key"],
    )


async def _send_to_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None
    await layer.group_send("health", {"type": "health"})
