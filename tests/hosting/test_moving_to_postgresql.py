"""The commands in docs/hosting/backups.md, run on a site in the middle of a match."""

import subprocess

import pytest

from tests.harness import postgres
from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch, LiveNight, member
from tests.harness.server import Server
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.needs_programs


def test_a_site_moves_to_postgresql_and_survives_its_backup(data, tmp_path):
    dump, backup = tmp_path / "site.json", tmp_path / "rummy.dump"
    with postgres.Postgres() as cluster:
        with Server(data, RUMMY_RATE_LIMITS="off") as server:
            rated = LiveMatch(server.url, rated="on", length="deals", deals=1)
            rated.step()
            rated.people[1].post(f"{rated.path}leave/")
            rated.people[0].post(f"{rated.path}rematch/")
            playing = LiveMatch(server.url)
            playing.people[0].post(f"{playing.path}chat/", text="Привет ♥")
            version = playing.step()
            guest = Visitor(server.url)
            guests_table = guest.post("/tables/computer/").headers["Location"]
            night = LiveNight(server.url)
            before, seated = what_they_see(rated, playing), night.tables()

        apps = ("accounts", "clubs", "games", "sessions")
        dumped = rummy("dumpdata", *apps, "--output", dump, RUMMY_DATA=data)
        assert dumped.returncode == 0, dumped.stderr
        moved, restored = cluster.create_database("moved"), cluster.create_database("restored")
        loaded = rummy("loaddata", dump, RUMMY_DATA=data, DATABASE_URL=moved)
        assert loaded.returncode == 0, loaded.stderr

        pg_dump, pg_restore = postgres.program("pg_dump"), postgres.program("pg_restore")
        subprocess.run([pg_dump, "--format=custom", "--file", backup, moved], check=True)
        restore = [pg_restore, "--no-owner", "--single-transaction", "--dbname", restored, backup]
        subprocess.run(restore, check=True)

        with Server(data, DATABASE_URL=restored) as server:
            for pair in (rated, playing, night):
                pair.go_to(server.url)
            guest.url = server.url
            assert what_they_see(rated, playing) == before
            assert guests_table in guest.get("/").text
            # New rows need numbers that the old ones do not have.
            assert playing.step() == version + 1
            member(server.url).new_table()
            assert night.tables() == seated and "Gus" in night.finish_round()
            assert night.people[0].post(f"{night.path}start/").status_code == 302


def what_they_see(rated, playing):
    return (
        rated.people[0].get("/history/results.csv").text,
        rated.people[0].screen(rated.code).regions["result"],
        [(screen.hand, screen.regions["chat-lines"]) for screen in playing.screens()],
    )
