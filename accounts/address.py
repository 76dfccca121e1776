"""The site's address, for links that are sent to other people."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_LAST_SERVED_FILE = "address"

_listening_origin = ""


def listening_at(origin: str) -> None:
    global _listening_origin
    _listening_origin = origin
    with suppress(OSError):
        last_served = settings.RUMMY_DATA / _LAST_SERVED_FILE
        last_served.write_text(settings.RUMMY_URL or origin, encoding="utf-8")


def origin_for_commands() -> str:
    """Blank for a site that has no RUMMY_URL and has never been served."""
    with suppress(OSError):
        last_served = settings.RUMMY_DATA / _LAST_SERVED_FILE
        return settings.RUMMY_URL or last_served.read_text(encoding="utf-8").strip()
    return ""


def origin_without_request() -> str:
    """For email, where a forged Host header must not choose the link."""
    return settings.RUMMY_URL or _listening_origin


def shareable_origin(request: HttpRequest) -> str:
    """The address in the visitor's own browser, unless that works on this machine alone."""
    asked, own = f"{request.scheme}://{request.get_host()}", origin_without_request()
    return own if settings.RUMMY_URL or (own and is_local(asked) and not is_local(own)) else asked


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_MACHINE
