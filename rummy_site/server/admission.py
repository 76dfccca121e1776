"""Runs each request on one of a few threads, by lanes, so that play never waits behind slower work.

Django would give every request a new thread, and with it a new connection to SQLite. Hundreds at
once, as after a restart, spend more time taking the interpreter lock from each other than working,
and use up PostgreSQL's pool.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from io import BytesIO
from typing import IO, Any

from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from rummy_site.static_files import serving_static_files

# Each place can hold one of the pool's 16 connections. The other seven are for the threads of
# sockets (two), clocks, bots, upkeep and downloads, and for a health check.
PLACES = {"play": 4, "pages": 2, "passwords": 1, "hints": 1, "reviews": 1}
# The first that matches a request's method and path.
_LANES = (
    (re.compile(r"\S+ /t/[^/]+/hint/"), "hints"),
    (re.compile(r"\S+ /t/[^/]+/review/"), "reviews"),
    (re.compile(r"\S+ /t/[^/]+/(?!replay/|record\.json)"), "play"),
    (re.compile(r"POST /accounts/(?!logout/|settings/|language/|stop/)|\S+ /admin/"), "passwords"),
)


def lane_of(method: str, path: str) -> str:
    return next((lane for asked, lane in _LANES if asked.match(f"{method} {path}")), "pages")


class FewAtATime(ASGIHandler):
    def __init__(self) -> None:
        # All of a request then runs on its lane's thread, and is handed over only once.
        self.load_middleware(is_async=False)
        self._lanes = {lane: ThreadPoolExecutor(places, lane) for lane, places in PLACES.items()}
        self._static_or_page = serving_static_files(self._page)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        # Django closes its file if the client hangs up, and the view may still be running.
        return super().create_request(scope, BytesIO(body_file.read()))

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await self._static_or_page(request)

    async def _page(self, request: HttpRequest) -> HttpResponseBase:
        lane = self._lanes[lane_of(request.method or "", request.path)]
        # In the request's own context, so that its language does not outlast it.
        work = lane.submit(copy_context().run, self._respond, request)
        return await asyncio.wrap_future(work)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()
