"""The backups that the site makes and deletes by itself."""

import os
import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import psutil
import pytest
from filelock import FileLock

from rummy_site.storage import own_backups
from rummy_site.storage.daily_backups import DailyBackups
from rummy_site.storage.own_backups import KEPT_FOR, SPARE_BYTES, last_failure, latest_backup_time
from tests.harness.backups import names_in, run_sql
from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch
from tests.harness.server import ROOT, Server, wait_until

# A Sunday.
NOW = datetime(2024, 6, 30, 20, tzinfo=UTC)


def store(folder, days_ago, label="daily", *, good=True):
    (folder / "backups").mkdir(exist_ok=True)
    path = folder / "backups" / f"{label}-{NOW - timedelta(days_ago):%Y%m%d-%H%M%S-%f}.rummy"
    path.touch()
    if good:
        run_sql(
            path, "PRAGMA synchronous=OFF; CREATE TABLE rummy_backup AS SELECT '' AS secret_key"
        )
    return path


def kept(folder):
    return {path for path in folder.glob("backups/*") if path.name != ".lock"}


def pretend_free(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))


def test_a_week_of_days_and_a_month_of_weeks_are_kept(tmp_path):
    ages = {}
    for age in reversed(range(60)):
        ages[store(tmp_path, age)] = age
        own_backups.prune(tmp_path, NOW - timedelta(age))
    assert sorted(ages[path] for path in kept(tmp_path)) == [0, 1, 2, 3, 4, 5, 6, 13, 20, 27]


def test_the_sites_own_expire_when_the_page_says_and_the_hosts_never(tmp_path):
    young = [store(tmp_path, 0), store(tmp_path, 29.9, "before-migration")]
    for label in ("daily", "before-migration", "replaced"):
        store(tmp_path, 30, label)
    (tmp_path / "backups" / "before-migration-20200101-000000-000000.dump").touch()
    (tmp_path / "backups" / "replaced-20200101-000000-000000" / "inside").mkdir(parents=True)
    hosts = [
        tmp_path / "backups" / name
        for name in (
            "mine.rummy",
            "daily-2020-01-01.rummy",
            "daily-20209999-000000-000000.rummy",
            "before-migration-20200101-000000-000000-keep.rummy",
        )
    ]
    for path in hosts:
        path.touch()
    own_backups.prune(tmp_path, NOW)
    assert kept(tmp_path) == {*young, *hosts}
    assert f"after {KEPT_FOR.days} days" in (ROOT / "templates/accounts/delete.html").read_text()


def test_the_last_good_one_is_kept_and_reported_however_old(tmp_path):
    assert latest_backup_time(tmp_path) is None
    store(tmp_path, 101)
    good = store(tmp_path, 100)
    store(tmp_path, 99, good=False)
    store(tmp_path, 98, "replaced")
    from_a_wrong_clock = store(tmp_path, -300_000)
    own_backups.prune(tmp_path, NOW)
    assert kept(tmp_path) == {good, from_a_wrong_clock}
    assert latest_backup_time(tmp_path) == NOW - timedelta(100)


def test_one_is_due_on_each_date_at_whatever_hour(tmp_path):
    store(tmp_path, 0)
    store(tmp_path, -0.2, good=False)
    store(tmp_path, -0.2, "before-migration")
    assert own_backups.has_daily(tmp_path, NOW + timedelta(hours=3))
    assert not own_backups.has_daily(tmp_path, NOW + timedelta(hours=12))


@pytest.mark.parametrize(("room_for", "left"), [(5, 5), (4, 4), (1, 3), (0, 2), (-100, 1)])
def test_dailies_take_at_most_half_of_the_room(tmp_path, monkeypatch, room_for, left):
    dailies, other = [store(tmp_path, age) for age in range(5)], store(tmp_path, 9, "replaced")
    pretend_free(monkeypatch, SPARE_BYTES + room_for * other.stat().st_size)
    own_backups.make_room(tmp_path, NOW)
    assert kept(tmp_path) == {*dailies[:left], other}


@pytest.fixture
def step(data, settings, monkeypatch):
    """What a server on `data` does every few minutes."""
    settings.RUMMY_DATA = data
    monkeypatch.setenv("RUMMY_DATA", str(data))
    monkeypatch.setenv("DATABASE_URL", "")
    return DailyBackups().step


def test_a_full_disk_is_reported_until_a_backup_is_made(step, data, monkeypatch, caplog):
    old = store(data, 0)
    with monkeypatch.context() as full:
        pretend_free(full, SPARE_BYTES)
        assert not step()
    assert "has 100 MB free" in last_failure(data) and last_failure(data) in caplog.text
    assert kept(data) == {old}

    (data / "backups" / f".{old.name}-left-by-a-power-cut").mkdir()
    assert step() and last_failure(data) is None
    [new] = kept(data)
    assert new != old and names_in(new) == []


def test_a_damaged_site_is_reported_and_its_last_backup_kept(step, data):
    old = store(data, 0)
    (data / "rummy.sqlite3").write_text("This was once a site, and is now only some words.")
    assert not step()
    assert (last_failure(data), kept(data)) == ("file is not a database", {old})


@pytest.mark.parametrize("is_staff", [True, False])
def test_the_lobby_tells_only_an_owner_of_a_failure(
    client, django_user_model, settings, tmp_path, is_staff
):
    settings.RUMMY_DATA = tmp_path
    client.force_login(django_user_model.objects.create_user("Ann", is_staff=is_staff))
    assert "backups are failing" not in client.get("/").text
    (tmp_path / "backups").symlink_to(tmp_path / "unplugged")
    assert not DailyBackups().step()
    page = client.get("/").text
    assert ("backups are failing" in page) == ("unplugged, which is not there" in page) == is_staff


def test_none_is_made_if_another_server_is_at_it_or_has_done_it(step, data, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)
    yesterdays = store(data, 1)
    with FileLock(data / "backups" / ".lock"):
        assert step() and kept(data) == {yesterdays}
    todays = store(data, 0)
    assert step() and kept(data) == {yesterdays, todays}


def test_turned_off_it_makes_none_and_still_deletes(step, data, settings):
    settings.RUMMY_DAILY_BACKUPS = False
    last, _ = store(data, 0), store(data, 1)
    assert step() and kept(data) == {last}


@pytest.mark.slow
def test_by_default_a_server_makes_one_from_which_play_goes_on(data, tmp_path):
    with Server(data) as server:
        pair = LiveMatch(server.url)
        version = pair.step()
    with Server(data, RUMMY_DAILY_BACKUPS="") as server:
        wait_until(lambda: "backup is made" in server.log, "the daily backup", 120)
        assert server.stop() == 0
    [daily] = kept(data)
    assert str(daily) in server.log and daily.stat().st_mode & 0o077 == 0
    rummy("restore", "--data", tmp_path / "new", daily).check_returncode()
    with Server(tmp_path / "new") as server:
        pair.go_to(server.url)
        assert pair.step() == version + 1


@pytest.mark.slow
def test_a_stop_does_not_wait_for_a_backup_and_leaves_nothing_of_it(data):
    # A backup that never ends: it waits for someone to write the key.
    server = Server(data, RUMMY_DAILY_BACKUPS="on", RUMMY_SECRET_KEY="a key")
    os.mkfifo(data / "secret-key")
    with server:
        [child] = wait_until(lambda: backups_of(server), "the backup to start")
        (data / "backups" / ".daily-1.rummy-draft").mkdir()
        assert server.stop() == 0
    assert not child.is_running() and not kept(data) and last_failure(data) is None
    assert "ERROR" not in server.log and "Traceback" not in server.log


def backups_of(server):
    return [
        each for each in psutil.Process(server.process.pid).children() if "backup" in each.cmdline()
    ]
