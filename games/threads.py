"""Threads for the database work of sockets and the ticker.

Channels would run it all on one shared thread, and reconnect to SQLite for every call.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseThreads:
    def __init__(self, name: str, *, on_postgresql: int = 1) -> None:
        # SQLite has one writer at a time, so a second thread would only wait.
        self._is_sqlite = connection.vendor == "sqlite"
        self._pool = ThreadPoolExecutor(1 if self._is_sqlite else on_postgresql, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def call() -> T:
            try:
                return work(*args, **kwargs)
            finally:
                if not self._is_sqlite or connection.errors_occurred:
                    connection.close()  # On PostgreSQL, this hands it back to the pool.

        return await asyncio.get_running_loop().run_in_executor(self._pool, call)

    async def finish(self) -> None:
        """Waits for the work in hand, which cancelling its caller does not stop."""
        await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def drop_dead_connections() -> None:
    """After PostgreSQL restarts, its pool would find them one by one, and wait after each."""
    if pool := getattr(connection, "pool", None):
        pool.check()
