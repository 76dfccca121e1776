"""`rummy backup` and `rummy restore` on SQLite."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rummy_site.storage.backups import is_backup, is_whole
from tests.harness.backups import contents_of, names_in, query, run_sql
from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch, LiveNight
from tests.harness.server import Server


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of a site whose owner was created before it was ever served."""
    folder = tmp_path_factory.mktemp("backup")
    owner = ("createsuperuser", "--noinput", "--username", "Owner")
    assert rummy(*owner, RUMMY_DATA=folder / "data").returncode == 0
    assert not (folder / "data" / "backups").exists(), "An empty database needs no backup."
    assert rummy("backup", "--data", folder / "data", folder / "site.rummy").returncode == 0
    return folder / "site.rummy"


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
    (tmp_path / "secret-key").write_text("its key")
    refused = rummy("restore", "--data", tmp_path, backup)
    assert (refused.returncode, "--force" in refused.stderr) == (1, True)
    assert database.read_text() == "a damaged site"

    assert rummy("restore", "--force", "--data", tmp_path, backup).returncode == 0
    assert names_in(database) == ["Owner"]
    [kept] = tmp_path.glob("backups/*")
    assert (kept / "rummy.sqlite3").read_text() == "a damaged site"
    assert (kept / "secret-key").read_text() == "its key"


@pytest.mark.slow
def test_a_restore_can_be_undone(backup, data):
    run_sql(data / "rummy.sqlite3", "INSERT INTO auth_group VALUES (1, 'Since the backup')")
    (data / "secret-key").write_text("its key")
    before = contents_of(data / "rummy.sqlite3")
    said = rummy("restore", "--force", "--data", data, backup).stdout
    [kept] = data.glob("backups/*")
    assert str(kept) in said and names_in(data / "rummy.sqlite3") == ["Owner"]
    rummy("restore", "--force", "--data", data, kept).check_returncode()
    assert contents_of(data / "rummy.sqlite3") == before
    assert (data / "secret-key").read_text() == "its key"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:-1],
        lambda whole: whole[:8192] + bytes(8192) + whole[16384:],
        lambda whole: whole.replace(b"Owner", b"Other", 1),
        lambda whole: whole.replace(b"\n", b"\r\n"),
    ],
    ids=["empty", "cut short", "a byte short", "blanked", "unlike its index", "sent as text"],
)
def test_damage_is_found(backup, tmp_path, spoil):
    (tmp_path / "bad").write_bytes(spoil(backup.read_bytes()))
    assert is_whole(backup) and not is_whole(tmp_path / "bad")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("DROP TABLE rummy_backup", "not made by `rummy backup`"),
        (
            "INSERT INTO django_migrations VALUES (NULL, 'new', '0001', '2030-01-01')",
            "later release",
        ),
    ],
)
def test_a_bad_file_restores_nothing(backup, tmp_path, change, reason):
    run_sql(shutil.copy(backup, tmp_path / "bad"), change)
    (tmp_path / "rummy.sqlite3").write_text("the site")
    (tmp_path / "secret-key").write_text("its key")
    refused = rummy("restore", "--force", "--data", tmp_path, tmp_path / "bad")
    assert (refused.returncode, reason in refused.stderr) == (1, True), refused.stderr
    assert (tmp_path / "rummy.sqlite3").read_text() == "the site"
    assert (tmp_path / "secret-key").read_text() == "its key"
    assert not list(tmp_path.glob(".*"))


def test_a_damaged_site_does_not_replace_a_good_backup(backup, tmp_path):
    earlier = Path(shutil.copy(backup, tmp_path))
    whole = (backup.parent / "data" / "rummy.sqlite3").read_bytes()
    (tmp_path / "rummy.sqlite3").write_bytes(whole.replace(b"Owner", b"Other", 1))
    refused = rummy("backup", "--data", tmp_path, earlier)
    assert (refused.returncode, "damaged" in refused.stderr) == (1, True)
    assert earlier.read_bytes() == backup.read_bytes()


@pytest.mark.slow
def test_a_key_from_the_settings_comes_too_and_a_wrong_one_is_pointed_out(data, tmp_path):
    file, new = tmp_path / "site.rummy", tmp_path / "new"
    assert "lacks the secret key" in rummy("backup", "--data", data, file).stderr
    assert "no secret key" in rummy("restore", "--data", tmp_path / "keyless", file).stderr
    assert rummy("backup", "--data", data, file, RUMMY_SECRET_KEY="chosen").stderr == ""
    restored = rummy("restore", "--data", new, file, RUMMY_SECRET_KEY="another")
    assert (restored.returncode, "not the backup's key" in restored.stderr) == (0, True)
    assert (new / "secret-key").read_text() == "chosen"
    assert {(new / name).stat().st_mode & 0o077 for name in ("secret-key", "rummy.sqlite3")} == {0}


def test_backup_overwrites_only_backups_and_invents_no_site(backup, tmp_path):
    data = backup.parent / "data"
    assert rummy("backup", "--data", data, backup).returncode == 0
    assert "not a backup" in rummy("backup", "--data", data, data / "rummy.sqlite3").stderr
    assert "no site" in rummy("backup", "--data", tmp_path / "typo", tmp_path / "file").stderr
    assert not any(tmp_path.iterdir())
    refused = rummy(
        "backup", "--data", tmp_path, tmp_path / "file", DATABASE_URL="postgres://127.0.0.1:1/rummy"
    )
    assert "secret key is not in" in refused.stderr


def test_sqlite_is_backed_up_before_a_migration(backup, tmp_path):
    data = tmp_path / "data"
    rummy("restore", "--data", data, backup)
    assert rummy("migrate", "sessions", "zero", RUMMY_DATA=data).returncode == 0
    with Server(data) as server:
        [copy] = data.glob("backups/before-migration-*")
        assert str(copy) in server.log
    assert is_backup(copy)
    assert names_in(copy) == ["Owner"]
    with pytest.raises(sqlite3.OperationalError):
        query(copy, "SELECT * FROM django_session")


@pytest.mark.parametrize("exists", [False, True])
def test_only_its_owner_can_read_a_dump(data, tmp_path, exists):
    dump = tmp_path / "site.json"
    if exists:
        dump.touch(mode=0o644)
    rummy("dumpdata", "--output", dump, "--data", data).check_returncode()
    assert dump.stat().st_mode & 0o777 == 0o600
