"""Serves static files from the event loop, ahead of the middleware and with no thread."""

import gzip
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.security import SecurityMiddleware
from servestatic.middleware import ServeStaticMiddleware

Responder = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def serving_static_files(pages: Responder) -> Responder:
    """Whatever is no static file goes to `pages`."""
    plain, compressible = ServeStaticMiddleware(pages), _compressible()
    security: Any = SecurityMiddleware(pages)

    async def respond(request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith(settings.STATIC_URL):
            return await pages(request)
        response = security.process_request(request)
        if not response and request.method == "GET" and request.path in compressible:
            is_welcome = "gzip" in request.headers.get("Accept-Encoding", "")
            response = _compressed(compressible[request.path]) if is_welcome else None
        secured: HttpResponseBase = security.process_response(
            request, response or await plain(request)
        )
        return secured

    return respond


def _compressible() -> dict[str, Path]:
    """Styles, scripts and artwork, which ServeStatic compresses only after a build step."""
    # A developer edits files while the server runs.
    if getattr(settings, "SERVESTATIC_AUTOREFRESH", False):
        return {}
    found = [each for finder in finders.get_finders() for each in finder.list(None)]
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for name, storage in reversed(found)  # The first of a name wins.
        if Path(name).suffix in _TYPES
    }


def _compressed(file: Path) -> HttpResponse:
    body = _gzipped(file)
    headers = {
        "Cache-Control": f"max-age={settings.SERVESTATIC_MAX_AGE}, public",
        "Content-Encoding": "gzip",
        "Content-Length": str(len(body)),
        "Vary": "Accept-Encoding",
    }
    return HttpResponse(body, _TYPES[file.suffix], headers=headers)


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())
