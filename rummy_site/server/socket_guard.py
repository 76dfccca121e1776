"""Turns a socket away if another site's page opened it, or the database cannot say whose it is."""

import logging
from typing import Any

from django.conf import settings
from django.db import DataError, InterfaceError, OperationalError
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)


class SocketGuard:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if _is_from_our_page(scope):
            try:
                await self._application(scope, receive, send)
                return
            except (DataError, InterfaceError, OperationalError) as error:
                logger.error("A socket could not use the database: %s", error)
        await send({"type": "websocket.close"})


def _is_from_our_page(scope: dict[str, Any]) -> bool:
    """Channels' validator knows only ALLOWED_HOSTS, which on a home network allows anything."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host", "")
    if origin is None:
        return True  # A script: every browser sends one.
    if origin == settings.RUMMY_URL:
        return True
    is_allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    schemes = ("https",) if settings.SECURE_SSL_REDIRECT else ("http", "https")
    return is_allowed and origin in [f"{scheme}://{host}" for scheme in schemes]
