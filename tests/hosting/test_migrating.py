"""Which commands migrate a database, and what they do first."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.harness import postgres
from tests.harness.command import rummy
from tests.harness.server import Server

# Leaves the database as an older release would have.
UNDO = "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions';"
APPLIED = "SELECT 1 FROM django_migrations WHERE app = 'sessions'"


def run_sql(data, script):
    with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
        database.executescript(script)
        return database.execute(APPLIED).fetchall()


@pytest.mark.slow
def test_nothing_migrates_under_a_running_server(data):
    with Server(data):
        run_sql(data, "DELETE FROM django_migrations WHERE app = 'sessions'")
        for command, reason in [
            (["resetlink", "Ann"], "does not migrate"),
            (["createsuperuser", "--noinput", "--username", "Ann"], "does not migrate"),
            (["dumpdata"], "does not migrate"),
            (["migrate"], "Stop that first"),
        ]:
            refused = rummy(*command, "--data", data)
            assert (refused.returncode, reason in refused.stderr) == (1, True), refused.stderr
    assert not run_sql(data, "")


def test_a_later_releases_database_is_refused(data):
    run_sql(data, "INSERT INTO django_migrations VALUES (NULL, 'games', '9999', '2030-01-01')")
    refused = rummy("serve", "--port", 0, "--data", data)
    assert (refused.returncode, "from a later release" in refused.stderr) == (1, True)


@pytest.mark.needs_programs
def test_postgresql_is_copied_before_a_migration_or_left_alone(tmp_path):
    with postgres.Postgres() as cluster:
        url = cluster.create_database("site")
        site = {"RUMMY_DATA": tmp_path, "DATABASE_URL": url}
        rummy("createsuperuser", "--noinput", "--username", "Ann", **site).check_returncode()
        with psycopg.connect(url, autocommit=True) as database:
            database.execute(UNDO)
            (tmp_path / "backups").write_text("in the way")
            refused = rummy("serve", "--port", 0, **site)
            assert (refused.returncode, "could not be copied" in refused.stderr) == (1, True)
            assert not database.execute(APPLIED).fetchall()
            rummy("migrate", "--no-backup", **site).check_returncode()
            (tmp_path / "backups").unlink()
            database.execute(UNDO)
            rummy("migrate", **site).check_returncode()
            assert database.execute(APPLIED).fetchall()

            [copy] = tmp_path.glob("backups/before-migration-*")
            assert copy.stat().st_mode & 0o077 == 0
            rummy("restore", "--force", copy, **site).check_returncode()
            assert database.execute("SELECT username FROM accounts_user").fetchall() == [("Ann",)]
            assert not database.execute(APPLIED).fetchall()
