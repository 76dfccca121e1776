"""`ServerLocks` for PostgreSQL. It is apart, so that a SQLite site needs no libpq."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg

logger = logging.getLogger(__name__)


class PostgresLocks:
    """Advisory locks, each on a connection outside the pool."""

    _TURN, _SERVERS = 0x52554D00, 0x52554D01
    _RENEW_SECONDS = 5

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters = parameters

    @contextmanager
    def turn(self) -> Iterator[None]:
        with closing(self._connect()) as session:
            session.execute("SELECT pg_advisory_lock(%s, 0)", [self._TURN])
            yield

    def running(self) -> set[int]:
        with closing(self._connect()) as session:
            rows = session.execute(
                "SELECT objid FROM pg_locks JOIN pg_database ON database = pg_database.oid "
                "WHERE locktype = 'advisory' AND classid = %s AND datname = current_database()",
                [self._SERVERS],
            )
            return {number for (number,) in rows}

    @contextmanager
    def listed_as(self, number: int) -> Iterator[None]:
        leaving = threading.Event()
        holding = (self._sign(number), number, leaving)
        threading.Thread(target=self._stay_listed, args=holding, daemon=True).start()
        try:
            yield
        finally:
            leaving.set()

    def _stay_listed(
        self, session: psycopg.Connection[Any], number: int, leaving: threading.Event
    ) -> None:
        """PostgreSQL forgets its locks when it restarts."""
        while not leaving.wait(self._RENEW_SECONDS):
            try:
                if session.closed:
                    session = self._sign(number)
                session.execute("SELECT 1")
            except psycopg.Error as error:
                logger.warning("This server cannot tell the others that it is running: %s", error)
                session.close()
        session.close()

    def _sign(self, number: int) -> psycopg.Connection[Any]:
        session = self._connect()
        session.execute("SELECT pg_advisory_lock_shared(%s, %s)", [self._SERVERS, number])
        return session

    def _connect(self) -> psycopg.Connection[Any]:
        session = psycopg.connect(**self._parameters, autocommit=True)
        # Otherwise a machine that loses power would keep its locks for two hours.
        session.execute(
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; "
            "SET tcp_keepalives_count = 3"
        )
        return session
