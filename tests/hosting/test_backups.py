import os
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.utils import timezone

from games.signals import upkeep_due
from rummy_site.storage.backups import KEPT_FOR, is_backup, restore_backup
from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch, LiveNight
from tests.harness.server import ROOT, Server


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of a site whose owner was created before it was ever served."""
    folder = tmp_path_factory.mktemp("backup")
    owner = ("createsuperuser", "--noinput", "--username", "Owner")
    assert rummy(*owner, RUMMY_DATA=folder / "data").returncode == 0
    assert not (folder / "data" / "backups").exists(), "An empty database needs no backup."
    assert rummy("backup", "--data", folder / "data", folder / "site.rummy").returncode == 0
    return folder / "site.rummy"


def names_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return [name for (name,) in connection.execute("SELECT username FROM accounts_user")]


@pytest.mark.slow
def test_a_backup_taken_during_play_comes_back_whole(backup, data, tmp_path):
    file = tmp_path / "during play.rummy"
    with Server(data) as old, ThreadPoolExecutor() as threads:
        pair, night = LiveMatch(old.url, target=1000), LiveNight(old.url)
        seated = night.tables()
        first = pair.step()
        hands = {first: [screen.hand for screen in pair.screens()]}
        copying = threads.submit(rummy, "backup", "--data", old.data, file)
        while not copying.done() and pair.next_move():
            version = pair.step()
            hands[version] = [screen.hand for screen in pair.screens()]
        assert copying.result().returncode == 0

        refused = rummy("restore", "--force", "--data", old.data, backup)
        assert (refused.returncode, "is running" in refused.stderr) == (1, True)

    assert file.stat().st_mode & 0o077 == 0
    assert rummy("restore", "--data", tmp_path / "new", file).returncode == 0
    with Server(tmp_path / "new") as new:
        # With the same cookies: the secret key came too.
        pair.go_to(new.url)
        screens = pair.screens()
        assert [screen.hand for screen in screens] == hands[screens[0].version]
        for person in pair.people:
            person.post(f"{pair.path}ready/")
        pair.step()
        night.go_to(new.url)
        assert night.tables() == seated != [[], []]


def test_restore_replaces_a_site_only_when_told_to_and_keeps_it(backup, tmp_path):
    database = tmp_path / "rummy.sqlite3"
    database.write_text("a damaged site")
    refused = rummy("restore", "--data", tmp_path, backup)
    assert (refused.returncode, "--force" in refused.stderr) == (1, True)
    assert database.read_text() == "a damaged site"

    assert rummy("restore", "--force", "--data", tmp_path, backup).returncode == 0
    assert names_in(database) == ["Owner"]
    [kept] = tmp_path.glob("backups/replaced-*/rummy.sqlite3")
    assert kept.read_text() == "a damaged site"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:8192] + bytes(8192) + whole[16384:],
    ],
    ids=["empty", "cut short", "damaged"],
)
def test_a_bad_file_restores_nothing(backup, tmp_path, spoil):
    (tmp_path / "bad").write_bytes(spoil(backup.read_bytes()))
    (tmp_path / "rummy.sqlite3").write_text("the site")
    refused = rummy("restore", "--force", "--data", tmp_path, tmp_path / "bad")
    assert (refused.returncode, "Nothing was restored" in refused.stderr) == (1, True)
    assert (tmp_path / "rummy.sqlite3").read_text() == "the site"


def test_a_backup_on_a_network_share_restores(backup, tmp_path, monkeypatch):
    # Windows gives \\host\share as file://host/share. Here the first folder plays the host.
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file:/{path}")
    assert is_backup(backup)
    restore_backup(backup, tmp_path / "rummy.sqlite3", tmp_path)
    assert names_in(tmp_path / "rummy.sqlite3") == ["Owner"]


def test_backup_overwrites_only_backups_and_invents_no_site(backup, tmp_path):
    data = backup.parent / "data"
    assert rummy("backup", "--data", data, backup).returncode == 0
    assert "not a backup" in rummy("backup", "--data", data, data / "rummy.sqlite3").stderr
    assert "no site" in rummy("backup", "--data", tmp_path / "typo", tmp_path / "file").stderr
    assert not any(tmp_path.iterdir())
    elsewhere = {"DATABASE_URL": "postgres://127.0.0.1/rummy"}
    assert "pg_dump" in rummy("backup", "--data", data, tmp_path / "file", **elsewhere).stderr


def test_sqlite_is_backed_up_before_a_migration(backup, tmp_path):
    data = tmp_path / "data"
    rummy("restore", "--data", data, backup)
    assert rummy("migrate", "sessions", "zero", RUMMY_DATA=data).returncode == 0
    with Server(data) as server:
        [copy] = data.glob("backups/before-migration-*")
        assert str(copy) in server.log
    assert is_backup(copy)
    assert names_in(copy) == ["Owner"]
    with closing(sqlite3.connect(copy)) as before, pytest.raises(sqlite3.OperationalError):
        before.execute("SELECT * FROM django_session")


@pytest.mark.django_db
def test_the_sites_own_copies_expire_when_the_page_says(tmp_path, settings):
    (folder := tmp_path / "backups").mkdir()
    ages = {"before-migration-1.rummy": 31, "before-migration-2.dump": 29, "mine.rummy": 400}
    for name in ages:
        (folder / name).touch()
    shutil.copytree(folder, folder / "replaced-1")
    for name, days in (ages | {"replaced-1": 31}).items():
        os.utime(folder / name, (time.time() - days * 86400,) * 2)
    settings.RUMMY_DATA = tmp_path
    upkeep_due.send(None, now=timezone.now())
    assert sorted(path.name for path in folder.iterdir()) == [
        "before-migration-2.dump",
        "mine.rummy",
    ]
    assert f"after {KEPT_FOR.days} days" in (ROOT / "templates/accounts/delete.html").read_text()


@pytest.mark.parametrize("exists", [False, True])
def test_only_its_owner_can_read_a_dump(data, tmp_path, exists):
    dump = tmp_path / "site.json"
    if exists:
        dump.touch(mode=0o644)
    rummy("dumpdata", "--output", dump, "--data", data).check_returncode()
    assert dump.stat().st_mode & 0o777 == 0o600
