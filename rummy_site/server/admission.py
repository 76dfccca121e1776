"""Lets a few requests in at a time, by lanes, so that play never waits behind slower work.

Django gives every request a thread. Hundreds at once, as after a restart, spend more time taking
the interpreter lock from each other than working, and use up PostgreSQL's pool.
"""

import asyncio
import re
from contextlib import AsyncExitStack
from typing import Any

# Each place can hold one of the pool's 16 connections. The other seven are for the threads of
# sockets (two), clocks, bots, upkeep and downloads, and for a health check.
PLACES = {"play": 4, "pages": 2, "passwords": 1, "hints": 1, "reviews": 1}
# These need no thread for long, and a health check must not wait behind the trouble it reports.
_UNCOUNTED = ("/static/", "/healthz")
# The first that matches a request's method and path.
_LANES = (
    (re.compile(r"\S+ /t/[^/]+/hint/"), "hints"),
    (re.compile(r"\S+ /t/[^/]+/review/"), "reviews"),
    (re.compile(r"\S+ /t/[^/]+/(?!replay/|record\.json)"), "play"),
    (re.compile(r"POST /accounts/(?!logout/)|\S+ /admin/"), "passwords"),
)


def lane_of(method: str, path: str) -> str:
    return next((lane for asked, lane in _LANES if asked.match(f"{method} {path}")), "pages")


class FewAtATime:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._lanes = {lane: asyncio.Semaphore(places) for lane, places in PLACES.items()}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"].startswith(_UNCOUNTED):
            await self._application(scope, receive, send)
            return
        async with AsyncExitStack() as place:
            await place.enter_async_context(self._lanes[lane_of(scope["method"], scope["path"])])

            async def leave_once_streaming(message: dict[str, Any]) -> None:
                if message.get("more_body"):
                    await place.aclose()
                await send(message)

            await self._application(scope, receive, leave_once_streaming)
