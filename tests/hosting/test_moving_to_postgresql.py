"""`rummy backup` and `rummy restore` on a real PostgreSQL, and between it and SQLite."""

import gzip
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psycopg
import pytest

from tests.harness import postgres
from tests.harness.backups import contents_of, query, run_sql
from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch, LiveNight, member
from tests.harness.server import ROOT, Server, free_port, wait_until
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.needs_programs

RELEASES = ROOT / "tests" / "releases"
STORED = sorted(path.parent.name for path in RELEASES.glob("*/backup.rummy.gz"))
_numbers = count()


@pytest.fixture(scope="module")
def cluster():
    with postgres.Postgres() as running:
        yield running


class Site:
    """A data folder of its own, on an empty database."""

    def __init__(self, tmp_path, cluster=None):
        name = f"site_{next(_numbers)}"
        self.data = tmp_path / name
        self.url = cluster.create_database(name) if cluster else ""

    def attempt(self, *command, **options):
        return rummy(*command, "--data", self.data, DATABASE_URL=self.url, **options)

    def run(self, *command, **options):
        done = self.attempt(*command, **options)
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
        return self

    def back_up(self):
        file = self.data.with_name(f"{next(_numbers)}.rummy")
        self.run("backup", file)
        return file

    def server(self, **settings):
        return Server(self.data, DATABASE_URL=self.url, RUMMY_RATE_LIMITS="off", **settings)


def stored_backup(release, tmp_path):
    file = tmp_path / f"{release}.rummy"
    if release == "1.0":
        run_sql(file, (RELEASES / "1.0.sql").read_text(encoding="utf-8"))
        run_sql(file, "CREATE TABLE rummy_backup AS SELECT 'a key' AS secret_key")
    else:
        file.write_bytes(gzip.decompress((RELEASES / release / "backup.rummy.gz").read_bytes()))
    return file


def test_a_site_in_play_moves_to_postgresql_and_back(cluster, data, tmp_path):
    with Server(data, RUMMY_RATE_LIMITS="off") as server:
        rated = LiveMatch(server.url, rated="on", length="deals", deals=1)
        rated.step()
        rated.people[1].post(f"{rated.path}leave/")
        rated.people[0].post(f"{rated.path}rematch/")
        playing = LiveMatch(server.url)
        playing.people[0].post(f"{playing.path}chat/", text="Привет ♥ \\N %s")
        version = playing.step()
        guest = Visitor(server.url)
        guests_table = guest.post("/tables/computer/").headers["Location"]
        night = LiveNight(server.url)
        before, seated = what_they_see(rated, playing), night.tables()
    rummy("backup", "--data", data, tmp_path / "site.rummy").check_returncode()

    def carry_on(server):
        for each in (rated, playing, night):
            each.go_to(server.url)
        guest.url = server.url
        assert what_they_see(rated, playing) == before
        assert guests_table in guest.get("/").text and night.tables() == seated
        # New rows need numbers that the old ones do not have.
        member(server.url).new_table()
        return playing.step()

    # As in Docker, which cannot see the host's files.
    with (tmp_path / "site.rummy").open("rb") as file:
        moved = Site(tmp_path, cluster).run("restore", "-", stdin=file)
    with moved.server(RUMMY_DAILY_BACKUPS="on") as server:
        assert carry_on(server) == version + 1
        before, during_play = what_they_see(rated, playing), moved.back_up()
        assert "is running" in moved.attempt("restore", "--force", during_play).stderr
        wait_until(lambda: "backup is made" in server.log, "the daily backup", 120)
    with Site(tmp_path).run("restore", during_play).server() as server:
        assert carry_on(server) == version + 2


def what_they_see(rated, playing):
    return (
        rated.people[0].get("/history/results.csv").text,
        rated.people[0].screen(rated.code).regions["result"],
        [(screen.hand, screen.regions["chat-lines"]) for screen in playing.screens()],
    )


@pytest.fixture(scope="module")
def migrated_schema(cluster, tmp_path_factory):
    return schema_of(Site(tmp_path_factory.mktemp("new"), cluster).run("migrate"))


def schema_of(site):
    """Without the names of indexes and constraints, which depend on how a table came about."""
    with psycopg.connect(site.url) as database:
        return sorted(
            database.execute("""
                SELECT table_name::text, concat_ws(' ', column_name, data_type, is_nullable,
                    character_maximum_length, column_default, is_identity)
                FROM information_schema.columns WHERE table_schema = 'public'
                UNION ALL SELECT tablename, regexp_replace(indexdef, 'INDEX \\S+', '')
                FROM pg_indexes WHERE schemaname = 'public'
                UNION ALL SELECT conrelid::regclass::text, pg_get_constraintdef(oid)
                FROM pg_constraint WHERE connamespace = 'public'::regnamespace
            """)
        )


@pytest.mark.parametrize("release", ["1.0", *STORED])
def test_a_releases_backup_arrives_whole_and_migrates(cluster, migrated_schema, tmp_path, release):
    stored = stored_backup(release, tmp_path)
    site = Site(tmp_path, cluster).run("restore", stored)
    there_and_back = site.back_up()
    assert contents_of(there_and_back) == contents_of(stored)

    assert schema_of(site.run("migrate", "--no-backup")) == migrated_schema
    # So a backup that PostgreSQL makes today will open in a later release, on SQLite too.
    on_sqlite = Site(tmp_path).run("restore", there_and_back).run("migrate", "--no-backup")
    one, other = (contents_of(each.back_up()) for each in (site, on_sqlite))
    for table in one:
        if table.startswith(("accounts_", "clubs_", "games_")):
            assert one[table] == other[table], table


def test_awkward_values_and_the_ids_of_deleted_rows_are_kept(cluster, tmp_path):
    stored = stored_backup("2.0", tmp_path)
    run_sql(
        stored,
        """
        UPDATE sqlite_sequence SET seq = 5000000000 WHERE name = 'accounts_user';
        UPDATE sqlite_sequence SET seq = 7 WHERE name = 'django_admin_log';
        UPDATE accounts_user SET date_joined = '2026-03-29 01:59:59.000001';
        UPDATE games_chatline SET text = '\\N' || char(9, 10, 13) || '\\. %s "🂡"';
        UPDATE games_deal SET review = iif(id % 2, 'null', NULL);
        UPDATE games_rating SET mu = 0.1 + 0.2;
        INSERT INTO accounts_user_user_permissions VALUES (1, 1, 1);
        """,
    )
    site = Site(tmp_path, cluster).run("restore", stored)
    assert contents_of(site.back_up()) == contents_of(stored)


def test_a_backup_is_of_one_moment_and_stops_no_write(cluster, tmp_path):
    stored = stored_backup("2.0", tmp_path)
    site = Site(tmp_path, cluster).run("restore", stored)
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor() as threads, psycopg.connect(site.url) as database:
        database.execute("LOCK games_move")
        copying = threads.submit(site.back_up)
        wait_until(lambda: database.execute(waiting).fetchall(), "the backup to begin", 120)
        database.execute("DELETE FROM games_move; UPDATE accounts_user SET email = 'later'")
    assert contents_of(copying.result()) == contents_of(stored)


def test_a_failed_restore_loses_nothing_and_a_forced_one_keeps_the_old_site(cluster, tmp_path):
    old, new = (stored_backup(release, tmp_path) for release in ("1.0", "2.0"))
    site = Site(tmp_path, cluster).run("restore", old)
    assert "--force" in site.attempt("restore", new).stderr
    for fault, reason in [
        ("UPDATE games_chatline SET text = hex(zeroblob(5000))", "games_chatline could not be"),
        ("UPDATE games_move SET deal_id = 999 WHERE id = 1", "violates foreign key"),
    ]:
        run_sql(bad := shutil.copy(new, tmp_path / "bad"), fault)
        refused = site.attempt("restore", "--force", bad)
        assert refused.stderr.startswith("Nothing was restored") and reason in refused.stderr
    assert contents_of(site.back_up()) == contents_of(old)

    site.run("restore", "--force", new)
    assert contents_of(max(site.data.glob("backups/replaced-*"))) == contents_of(old)
    assert [((site.data / "secret-key").read_text(),)] == query(new, "SELECT * FROM rummy_backup")


def test_a_database_that_is_empty_or_not_there_is_named_as_the_cause(cluster, tmp_path):
    site = Site(tmp_path, cluster)
    refused = site.attempt("backup", tmp_path / "file", RUMMY_SECRET_KEY="a key")
    assert (refused.returncode, "there is no site" in refused.stderr) == (1, True)
    site.url = f"postgres://rummy@127.0.0.1:{free_port()}/rummy"
    refused = site.attempt("restore", stored_backup("1.0", tmp_path))
    assert refused.stderr.startswith("Nothing was restored: connection failed")
