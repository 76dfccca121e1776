"""Lets a few requests into Django at a time, from each of the queues that views name.

Left alone, Django gives every request a new thread, and with it a new connection to SQLite.
Hundreds at once, as after a restart, would spend more time taking the interpreter lock from each
other than working, and would use up PostgreSQL's pool.
"""

import asyncio
from contextlib import ExitStack
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.urls import Resolver404, resolve

from accounts.request_queues import QUEUES, queue_of
from games.background.threads import DatabaseThreads


class QueueMiddleware:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._idle_threads = {name: asyncio.Queue[DatabaseThreads]() for name in QUEUES}
        for name, size in QUEUES.items():
            for _ in range(size):
                self._idle_threads[name].put_nowait(DatabaseThreads(name))

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            # It must not wait behind the trouble that it reports. A load balancer asks by an
            # address that Django would refuse as a host.
            await self._application(scope | {"headers": [(b"host", b"localhost")]}, receive, send)
            return
        idle = self._idle_threads[queue_for(scope["method"], scope["path"])]
        thread = await idle.get()
        with ExitStack() as turn:
            turn.callback(idle.put_nowait, thread)

            async def end_turn_and_send(message: Any) -> None:
                # A download can go on for long after its view has returned.
                turn.close()
                await send(message)

            async with ThreadSensitiveContext(executor=thread):
                await self._application(scope, receive, end_turn_and_send)


def queue_for(method: str, path: str) -> str:
    try:
        return queue_of(resolve(path).func, method)
    except Resolver404:
        return "pages"
