"""Long-lived threads for database work. Channels would run it all on one shared thread."""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


def keep_sqlite_open() -> None:
    """SQLite has no pool, so this thread would otherwise reconnect for each piece of work."""
    if connection.vendor == "sqlite":
        connection.settings_dict = connection.settings_dict | {"CONN_MAX_AGE": None}


class DatabaseThreads(ThreadPoolExecutor):
    def __init__(self, name: str, count: int = 1) -> None:
        super().__init__(count, name, initializer=keep_sqlite_open)

    def sync_to_async(self, work: Callable[P, T]) -> Callable[P, Awaitable[T]]:
        """Channels' `database_sync_to_async`, on these threads."""
        return DatabaseSyncToAsync(work, thread_sensitive=False, executor=self)
