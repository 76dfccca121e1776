"""Threads for the database work of sockets, the ticker and downloads.

Channels would run it all on one shared thread, and reconnect to SQLite for every call.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# PostgreSQL cannot have restarted since a connection worked this recently.
_TRUSTED_SECONDS = 0.2


class DatabaseThreads:
    def __init__(self, name: str, *, on_postgresql: int = 1) -> None:
        # SQLite has one writer at a time, so a second thread would only wait.
        self.is_sqlite = connection.vendor == "sqlite"
        self._pool = ThreadPoolExecutor(1 if self.is_sqlite else on_postgresql, name)
        self._thread = threading.local()

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def call() -> T:
            unused_for = time.monotonic() - getattr(self._thread, "used_at", 0)
            if not self.is_sqlite and unused_for > _TRUSTED_SECONDS:
                connection.close()  # The pool checks the one that it lends next.
            try:
                return work(*args, **kwargs)
            finally:
                self._thread.used_at = time.monotonic()
                if connection.errors_occurred:
                    connection.close()

        return await asyncio.get_running_loop().run_in_executor(self._pool, call)

    async def finish(self) -> None:
        """Waits for the work in hand, which cancelling its caller does not stop."""
        await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def release_connection() -> None:
    """Before a long wait, gives this thread's connection back to PostgreSQL's pool."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


def drop_dead_connections() -> None:
    """After PostgreSQL restarts, its pool would find them one by one, and wait after each."""
    if pool := getattr(connection, "pool", None):
        pool.check()
