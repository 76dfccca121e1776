"""Two servers that share one PostgreSQL and one Redis, and ways to break them."""

from contextlib import ExitStack, contextmanager

import psycopg

from tests.harness.postgres import Postgres
from tests.harness.redis_server import RedisServer
from tests.harness.server import Server, wait_until


class TwoServers:
    def __init__(self, folder, **settings):
        self._folder, self._settings = folder, settings
        self.postgres, self.redis = Postgres(), RedisServer()

    def server(self, name, **settings):
        shared = {
            "DATABASE_URL": self.postgres.url("club"),
            "REDIS_URL": self.redis.url,
            "RUMMY_SECRET_KEY": "the key that both servers share",
        }
        return Server(self._folder / name, **shared | self._settings | settings)

    def query(self, sql, *values):
        with psycopg.connect(self.postgres.url("club")) as connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def without(self, part):
        """Kills a server, Redis or PostgreSQL outright, and brings it back at the end."""
        part.kill() if isinstance(part, Server) else part.crash()
        try:
            yield
        finally:
            part.start()
            self.wait_until_healthy()

    def wait_until_healthy(self):
        for server in self.servers:
            wait_until(server.is_healthy, "a server to be healthy", 90)

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.postgres).create_database("club")
            stack.enter_context(self.redis)
            # Together, on an empty database: both will want to migrate it.
            self.servers = [stack.push(self.server(name)).launch() for name in ("one", "two")]
            self.wait_until_healthy()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()
