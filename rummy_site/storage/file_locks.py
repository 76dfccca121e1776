"""Which servers are using a database. Each holds a lock, so one that dies leaves nothing stale.

A server is listed under a number of its choosing, by which the others tell if they can join it.
"""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout


class ServerLocks(Protocol):
    def turn(self) -> AbstractContextManager[None]:
        """Held by one process at a time, to migrate, restore or join."""

    def running(self) -> set[int]: ...

    def listed_as(self, number: int) -> AbstractContextManager[None]: ...


class FileLocks:
    """For SQLite: lock files in a folder beside the database."""

    def __init__(self, database: Path) -> None:
        self._folder = Path(f"{database}-locks")

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._folder.mkdir(exist_ok=True)
        with FileLock(self._folder / "turn"):
            yield

    def running(self) -> set[int]:
        numbers = set()
        for path in self._folder.glob("server-*"):
            try:
                FileLock(path).acquire(blocking=False).lock.release()
            except Timeout:
                numbers.add(int(path.name.split("-")[1]))
            else:
                path.unlink(missing_ok=True)
        return numbers

    @contextmanager
    def listed_as(self, number: int) -> Iterator[None]:
        with FileLock(self._folder / f"server-{number}-{secrets.token_hex(4)}"):
            yield
