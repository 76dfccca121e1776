"""Where the sites under test keep their data."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from typing import NamedTuple

import psutil
import psycopg
import pytest

from tests.harness.postgres import Postgres
from tests.harness.redis_server import RedisServer


class Unavailable(Exception):
    """A program that it needs is not installed."""


class Storage(NamedTuple):
    name: str
    new_site: Callable[[], dict[str, str]]  # Makes an empty database, and gives its settings.
    pids: Mapping[str, int]  # Of the programs that work beside the server, by name.


class _DurablePostgres(Postgres):
    def start(self) -> None:
        """Starts it with writes synced to disk, as a host's are and the tests' are not."""
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._run(self._pg_ctl, "start", "-D", "data", "-l", "log", "-o", options)


@contextmanager
def _sqlite() -> Iterator[Storage]:
    yield Storage("SQLite", dict, {})


@contextmanager
def _postgresql() -> Iterator[Storage]:
    try:
        postgres, redis = _DurablePostgres(), RedisServer()
    except (pytest.skip.Exception, pytest.fail.Exception) as reason:
        raise Unavailable(str(reason)) from None
    numbers = count(1)

    def new_site() -> dict[str, str]:
        database = postgres.create_database(f"site_{next(numbers)}")
        return {"DATABASE_URL": database, "REDIS_URL": redis.url}

    with postgres, redis:
        with psycopg.connect(postgres.url()) as connection:
            release = connection.info.server_version // 10_000
            postmaster = psutil.Process(connection.info.backend_pid).ppid()
        pids = {"PostgreSQL": postmaster, "Redis": redis.process.pid}
        yield Storage(f"PostgreSQL {release} with Redis", new_site, pids)


STORAGES: dict[str, Callable[[], AbstractContextManager[Storage]]] = {
    "sqlite": _sqlite,
    "postgresql": _postgresql,
}
