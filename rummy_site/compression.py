"""Styles, scripts and artwork, compressed. ServeStatic does so only after a build step."""

import gzip
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from asgiref.sync import markcoroutinefunction
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())


class CompressedStaticMiddleware:
    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        # A developer edits files while the server runs.
        if settings.DEBUG or not settings.SERVESTATIC_USE_FINDERS:
            raise MiddlewareNotUsed
        markcoroutinefunction(self)
        self._get_response = get_response
        found = [each for finder in finders.get_finders() for each in finder.list(None)]
        self._files = {
            f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
            for name, storage in reversed(found)  # The first of a name wins.
            if Path(name).suffix in _TYPES
        }

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        file = self._files.get(request.path_info) if request.method == "GET" else None
        if file is None or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return await self._get_response(request)
        body = _compressed(file)
        headers = {
            "Cache-Control": f"max-age={settings.SERVESTATIC_MAX_AGE}, public",
            "Content-Encoding": "gzip",
            "Content-Length": str(len(body)),
            "Vary": "Accept-Encoding",
        }
        return HttpResponse(body, _TYPES[file.suffix], headers=headers)
