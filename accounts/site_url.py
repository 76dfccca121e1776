"""The site's address, for links that are sent to other people."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_LAST_SERVED_FILE = "address"
_USUAL_ORIGIN = "http://127.0.0.1:8000"

_listening_origin = ""


def listening_at(origin: str) -> None:
    global _listening_origin
    _listening_origin = origin
    with suppress(OSError):
        last_served = settings.RUMMY_DATA / _LAST_SERVED_FILE
        last_served.write_text(settings.RUMMY_URL or origin, encoding="utf-8")


def origin_without_request() -> str:
    """Returns the address for links in email, which a forged Host header must not choose."""
    if known := settings.RUMMY_URL or _listening_origin:
        return known
    with suppress(OSError):
        return (settings.RUMMY_DATA / _LAST_SERVED_FILE).read_text(encoding="utf-8").strip()
    return _USUAL_ORIGIN


def shareable_origin(request: HttpRequest) -> str:
    """Returns the address that the visitor used, unless it works only on this machine."""
    asked, own = f"{request.scheme}://{request.get_host()}", settings.RUMMY_URL or _listening_origin
    return own if settings.RUMMY_URL or (own and is_local(asked) and not is_local(own)) else asked


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_MACHINE
