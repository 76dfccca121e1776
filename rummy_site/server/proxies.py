"""Learns a visitor's address and scheme from a reverse proxy that is trusted.

Daphne's own option believes anyone, and takes the address that the visitor is free to invent.
"""

import logging
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

logger = logging.getLogger(__name__)

ADVICE = (
    "An https RUMMY_URL needs a reverse proxy that sends X-Forwarded-Proto, "
    "with its address in RUMMY_TRUSTED_PROXIES."
)


class ProxyMiddleware:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # A Unix socket has no address. Daphne lets any visitor's header choose the root path.
        scope = scope | {"client": scope["client"] or ["127.0.0.1", 0], "root_path": ""}
        peer = scope["client"][0]
        schemes = _listed(scope, b"x-forwarded-proto")
        addresses = _listed(scope, b"x-forwarded-for")
        is_trusted = _is_proxy(ip_address(peer))
        if is_trusted and addresses:
            scope = scope | {"client": [_visitor(peer, addresses), 0]}
        # With no RUMMY_URL, a false claim of HTTPS changes only the claimant's links and cookies.
        if schemes[-1:] == ["https"] and (is_trusted or not settings.RUMMY_URL):
            scope = _over_https(scope)
        if _would_be_redirected(scope):
            logger.warning("A request from %s was not known to be HTTPS. %s", peer, ADVICE)
            if (schemes or addresses) and schemes[-1:] != ["http"]:
                # A redirect would come back through the same proxy, for ever.
                await _explain(send)
                return
        await self._application(scope, receive, send)


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    values = [value.decode("latin-1") for name, value in scope["headers"] if name == header]
    return [item.strip() for value in values for item in value.split(",")]


def _over_https(scope: dict[str, Any]) -> dict[str, Any]:
    if scope["type"] != "http":
        return scope | {"scheme": "wss"}
    headers = list(scope["headers"])
    # Over HTTPS Django wants a post to say where it is from. Browsers do, and scripts need not.
    if not (_listed(scope, b"origin") or _listed(scope, b"referer")):
        headers += [(b"origin", b"https://" + host) for name, host in headers if name == b"host"]
    return scope | {"scheme": "https", "headers": headers}


def _is_proxy(address: IPv4Address | IPv6Address) -> bool:
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in settings.RUMMY_TRUSTED_PROXIES)


def _visitor(peer: str, forwarded_for: list[str]) -> str:
    """Each proxy adds whoever it heard from, so the list is good back to the first stranger."""
    visitor, earlier = ip_address(peer), list(forwarded_for)
    with suppress(ValueError):
        while earlier and _is_proxy(visitor):
            visitor = ip_address(earlier.pop())
    return str(visitor)


def _would_be_redirected(scope: dict[str, Any]) -> bool:
    is_plain = scope.get("scheme") == "http" and scope["path"] != "/healthz"
    return is_plain and settings.SECURE_SSL_REDIRECT


async def _explain(send: Any) -> None:
    headers = [(b"content-type", b"text/plain")]
    await send({"type": "http.response.start", "status": 400, "headers": headers})
    await send({"type": "http.response.body", "body": ADVICE.encode()})
