"""A backup and a guest's cookie, made here as release 1.0 made them."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.core import signing
from django.utils.crypto import salted_hmac

from tests.harness.command import rummy
from tests.harness.server import Server
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.slow

SECRET_KEY, SESSION_KEY = "the key that 1.0 generated", "g" * 32
GUEST, IN_PLAY = 3, "9B782B"


def store_site(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript((Path(__file__).parent / "1.0.sql").read_text(encoding="utf-8"))
        [[password]] = database.execute("SELECT password FROM accounts_user WHERE id = ?", [GUEST])
        salt = "django.contrib.auth.models.AbstractBaseUser.get_session_auth_hash"
        session = {
            "_auth_user_id": str(GUEST),
            "_auth_user_backend": "django.contrib.auth.backends.ModelBackend",
            "_auth_user_hash": salted_hmac(
                salt, password, SECRET_KEY, algorithm="sha256"
            ).hexdigest(),
        }
        signed = signing.dumps(session, SECRET_KEY, "django.contrib.sessions.SessionStore")
        database.execute(
            "INSERT INTO django_session VALUES (?, ?, datetime('now', '+1 day'))",
            [SESSION_KEY, signed],
        )


def left_in_place(data):
    data.mkdir()
    store_site(data / "rummy.sqlite3")
    (data / "secret-key").write_text(SECRET_KEY)


def restored_from_a_backup(data):
    backup = data.with_suffix(".rummy")
    store_site(backup)
    with closing(sqlite3.connect(backup, isolation_level=None)) as database:
        database.execute("CREATE TABLE rummy_backup AS SELECT ? AS secret_key", [SECRET_KEY])
    assert rummy("restore", "--data", data, backup).returncode == 0


@pytest.mark.parametrize("arrange", [left_in_place, restored_from_a_backup])
def test_a_logged_in_guest_carries_on(tmp_path, arrange):
    arrange(tmp_path / "data")
    with Server(tmp_path / "data", command=(sys.executable, "-m", "rummy_site")) as site:
        gus, ann = Visitor(site.url), Visitor(site.url).log_in("Ann")
        gus.http.cookies.set("sessionid", SESSION_KEY)
        assert IN_PLAY in gus.get("/").text
        with gus.socket(IN_PLAY) as table:
            hand = table.screen.hand
        assert hand and not set(hand) & set(ann.screen(IN_PLAY).hand)

        gus.http.cookies.set("sessionid", "another-apps-session")
        assert gus.screen(IN_PLAY).hand == hand
        with gus.socket(IN_PLAY) as table:
            ann.post(f"/t/{IN_PLAY}/move/", move="discard TD", version=105).raise_for_status()
            table.until(lambda screen: screen.phase == "draw")
            table.send("draw")
            assert len(table.until(lambda screen: screen.phase == "discard").hand) == len(hand) + 1
    assert "Traceback" not in site.log, site.log
