"""A throwaway PostgreSQL cluster on loopback.

`python -m tests.harness.postgres ARGUMENTS` runs pytest on one.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.harness import needs
from tests.harness.server import free_port


def program(name):
    # Debian keeps the server's programs off the PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    return needs.program(*debian, name, how_to_get="apt-get install postgresql")


class Postgres:
    def __init__(self):
        self._initdb, self._pg_ctl = program("initdb"), program("pg_ctl")
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def url(self, database="postgres"):
        return f"postgres://rummy@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        # Without fsync, only a crash of the whole machine could lose a commit.
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self._run(self._pg_ctl, "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self):
        self._run(self._pg_ctl, "stop", "-D", "data", "--mode", "immediate")

    def _run(self, *command):
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def __enter__(self):
        # Root's own temporary folder may be closed to other users.
        parent = "/tmp" if self._user else None
        self._folder = Path(tempfile.mkdtemp(prefix="rummy-postgres-", dir=parent))
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ("--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self._run(self._initdb, "data", "--username=rummy", *options)
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)


def main():
    try:
        cluster = Postgres()
    except pytest.skip.Exception as reason:
        print(f"SKIPPED the tests on PostgreSQL: {reason}")
        return 0
    with cluster:
        environment = os.environ | {"TEST_DATABASE_URL": cluster.url("rummy")}
        return subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment)


if __name__ == "__main__":
    sys.exit(main())
