"""Lets a few requests into Django at a time, from each of the queues that views name.

Django gives every request a thread. Hundreds at once, as after a restart, would spend more time
taking the interpreter lock from each other than working, and would use up PostgreSQL's pool.
"""

import asyncio
from contextlib import AsyncExitStack
from typing import Any

from django.urls import Resolver404, resolve

from accounts.queues import QUEUES, queue_of


class QueueMiddleware:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._queues = {name: asyncio.Semaphore(size) for name, size in QUEUES.items()}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            # It must not wait behind the trouble that it reports. A load balancer asks by an
            # address that Django would refuse as a host.
            await self._application(scope | {"headers": [(b"host", b"localhost")]}, receive, send)
            return
        async with AsyncExitStack() as turn:
            await turn.enter_async_context(self._queues[queue_for(scope["method"], scope["path"])])

            async def end_turn_and_send(message: Any) -> None:
                # A download can go on for long after its view has returned.
                await turn.aclose()
                await send(message)

            await self._application(scope, receive, end_turn_and_send)


def queue_for(method: str, path: str) -> str:
    try:
        return queue_of(resolve(path).func, method)
    except Resolver404:
        return "pages"
