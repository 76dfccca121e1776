"""Turns a socket away if another site's page opened it, or Redis or the database has failed."""

import logging
from typing import Any

from channels.security.websocket import OriginValidator
from django.conf import settings
from django.db import DataError, InterfaceError, OperationalError
from django.http.request import split_domain_port, validate_host
from redis import RedisError

from games.consumers import UNAVAILABLE

logger = logging.getLogger(__name__)


class SocketGuardMiddleware:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await OriginValidator(self._application, _own_origins(scope))(scope, receive, send)
        except (DataError, InterfaceError, OperationalError, RedisError) as error:
            logger.error("A socket was closed, and its page will poll: %s", error)
            await send({"type": "websocket.close", "code": UNAVAILABLE})


def _own_origins(scope: dict[str, Any]) -> list[str]:
    """ALLOWED_HOSTS would not do, because on a home network it allows anything."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    if b"origin" not in headers:
        return ["*"]  # A script: every browser sends one.
    host = headers.get(b"host", "")
    origins = [settings.RUMMY_URL] if settings.RUMMY_URL else []
    if validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        schemes = ("https",) if settings.SECURE_SSL_REDIRECT else ("http", "https")
        origins += [f"{scheme}://{host}" for scheme in schemes]
    return origins
