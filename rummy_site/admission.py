"""Lets a few requests in at a time, and has the rest wait their turn.

Django gives every request a thread. Hundreds at once, as after a restart, spend more time taking
the interpreter lock from each other than working, and use up PostgreSQL's pool.
"""

import asyncio
from typing import Any

AT_ONCE = 6
# These need no thread for long, and a health check must not wait behind the trouble it reports.
_UNCOUNTED = ("/static/", "/healthz")


class FewAtATime:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"].startswith(_UNCOUNTED):
            await self._application(scope, receive, send)
            return
        async with self._places:
            await self._application(scope, receive, send)
