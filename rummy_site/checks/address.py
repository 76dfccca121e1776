"""Visits the site at its public address, as a browser in another home would."""

import socket
import ssl
from base64 import b64encode
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from secrets import token_bytes
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks
from django.urls import reverse

from accounts.site_url import is_local
from rummy_site.server.proxies import ADVICE

_PATIENCE_SECONDS = 10
_MOST_BYTES = 1000
_RECIPES = "docs/hosting/other-homes.md has two recipes."


def check_address(**_: Any) -> list[checks.Warning]:
    url = settings.RUMMY_URL
    if not url:
        wrong = "RUMMY_URL is not set, so links in email work only on your own network."
        advice = (
            f"Set it to the site's public address. {_RECIPES} If the server does have it, run "
            "this command with the same settings."
        )
        return [checks.Warning(wrong, advice, "Address", "rummy.W001")]
    found = []
    if not url.startswith("https:"):
        wrong = (
            f"{url} works only on this machine."
            if is_local(url)
            else f"{url} is not HTTPS, so passwords and cards cross the network unencrypted."
        )
        advice = f"For play with other homes, give the site an https address. {_RECIPES}"
        found.append(checks.Warning(wrong, advice, "Address", "rummy.W002"))
    try:
        fault = _page_fault(url) or _socket_fault(url)
    except (OSError, HTTPException) as error:
        fault = _unreachable(url, error)
    return [*found, fault] if fault else found


def _page_fault(url: str) -> checks.Warning | None:
    status, body, location = _ask(url, reverse("arrival"), {})
    if status >= HTTPStatus.BAD_GATEWAY:
        wrong = f"The proxy or tunnel at {url} answers, but cannot reach Rummy (status {status})."
        advice = "Start Rummy. If it is running, point the proxy at the port that it listens on."
        return checks.Warning(wrong, advice, "Proxy", "rummy.W006")
    if body == ADVICE or location == url + reverse("arrival"):
        wrong = "Rummy is not told, by a proxy that it trusts, that visitors use HTTPS."
        advice = f"{ADVICE} The server's log gives the address that the proxy connects from."
        return checks.Warning(wrong, advice, "Proxy", "rummy.W007")
    if status == HTTPStatus.BAD_REQUEST:
        wrong = f"A visit to {url} is refused as a bad request."
        advice = (
            "Have the proxy pass on the Host header unchanged. If you have changed RUMMY_URL, "
            "restart Rummy."
        )
        return checks.Warning(wrong, advice, "Proxy", "rummy.W008")
    site, _, route = body.partition(" ")
    if site != settings.SESSION_COOKIE_NAME:
        wrong = f"What answers at {url} is not this site (status {status})."
        advice = (
            "Point the name and the proxy at this server. If they do point here, run this command "
            "as the server's user and with its settings, so that it finds the same data folder."
        )
        return checks.Warning(wrong, advice, "Address", "rummy.W009")
    if url.startswith("https:") and route != "forwarded":
        wrong = "The proxy does not say who each visitor is, so they all share one rate limit."
        return checks.Warning(wrong, "Have it send X-Forwarded-For.", "Proxy", "rummy.W010")
    return None


def _socket_fault(url: str) -> checks.Warning | None:
    upgrade = {
        "Connection": "Upgrade",
        "Origin": url,
        "Sec-WebSocket-Key": b64encode(token_bytes(16)).decode(),
        "Sec-WebSocket-Version": "13",
        "Upgrade": "websocket",
    }
    status, _, _ = _ask(url, "/ws/healthz", upgrade)
    if status == HTTPStatus.SWITCHING_PROTOCOLS:
        return None
    wrong = f"Sockets do not get through (status {status}), so moves take seconds to appear."
    advice = "Have the proxy or tunnel pass on WebSocket upgrades, as deploy/nginx.conf does."
    return checks.Warning(wrong, advice, "Sockets", "rummy.W011")


def _unreachable(url: str, error: Exception) -> checks.Warning:
    if isinstance(error, socket.gaierror):
        wrong = f"The name {urlsplit(url).hostname} was not found."
        advice = (
            "Check its spelling in RUMMY_URL, and that its DNS record points at this server. A new "
            "record can take an hour to be seen."
        )
        return checks.Warning(wrong, advice, "Address", "rummy.W003")
    if isinstance(error, ssl.SSLError):
        wrong = f"Browsers would not trust the connection to {url}: {error}"
        advice = (
            "The proxy needs a valid certificate for that name. Caddy gets one by itself once the "
            "name points at it and ports 80 and 443 are open. Its log says what stopped it."
        )
        return checks.Warning(wrong, advice, "Address", "rummy.W004")
    wrong = f"Nothing answers at {url}: {error}"
    advice = "Start Rummy and its proxy or tunnel, and let the port through any firewall."
    return checks.Warning(wrong, advice, "Address", "rummy.W005")


def _ask(url: str, path: str, headers: dict[str, str]) -> tuple[int, str, str | None]:
    """Returns the status, the start of the body, and where a redirect leads."""
    connect = HTTPSConnection if url.startswith("https:") else HTTPConnection
    with closing(connect(urlsplit(url).netloc, timeout=_PATIENCE_SECONDS)) as connection:
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse()
        body = answer.read(_MOST_BYTES).decode(errors="replace").strip()
        return answer.status, body, answer.getheader("Location")
