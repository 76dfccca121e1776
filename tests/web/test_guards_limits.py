"""Rate limits over HTTP. Most tests lower a limit to three, to meet it sooner."""

import itertools
import time
from types import SimpleNamespace

import pytest
from django.test import Client

from accounts import throttle
from games.background import processes
from tests.harness.server import ROOT
from tests.harness.tables import TableDriver, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

_numbers = itertools.count()


@pytest.fixture(autouse=True)
def clock(monkeypatch, settings):
    settings.RUMMY_SENDS_EMAIL = True
    monkeypatch.setattr(processes.for_moves, "run", lambda work, *arguments: work(*arguments))
    stopped = SimpleNamespace(now=1, time=lambda: stopped.now, monotonic=time.monotonic)
    for module in ("accounts.throttle", "limits.storage.memory"):
        monkeypatch.setattr(f"{module}.time", stopped)
    return stopped


@pytest.fixture
def three(monkeypatch):
    def lower(what):
        monkeypatch.setitem(throttle.LIMITS, what, throttle.LIMITS[what]._replace(times=3))

    return lower


def log_in(name, password="wrong", path="/accounts/login/", address="127.0.0.1"):
    return Client(REMOTE_ADDR=address).post(path, {"username": name, "password": password})


def sign_up():
    name = f"Player {next(_numbers)}"
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post("/accounts/signup/", fields)


def join_a_club(game):
    club = game.client(0).post("/clubs/new/", {"name": "Ours"}).url
    return Client().post(f"{club}join/", {"name": "Gus"})


WAYS = [
    ("failed log-ins to one name", lambda game: log_in("Ann")),
    ("failed log-ins to one name", lambda game: log_in("Ann", path="/admin/login/")),
    ("failed log-ins", lambda game: log_in(f"Player {next(_numbers)}")),
    ("sign-ups", lambda game: sign_up()),
    ("guests", lambda game: Client().post("/tables/computer/")),
    ("guests joining clubs", lambda game: join_a_club(game)),
    ("wrong club codes", lambda game: Client().get("/c/NOSUCHAB/")),
    ("password resets", lambda game: Client().post("/accounts/reset/", {"email": "a@example.org"})),
    ("new tables", lambda game: game.client(0).post("/tables/new/")),
    ("new tables", lambda game: game.client(0).post("/tables/computer/")),
    ("wrong codes", lambda game: Client().get("/t/NOSUCH/")),
    ("wrong codes", lambda game: Client().get("/join/", {"code": "NOSUCH"})),
    ("changes to clubs", lambda game: game.client(0).post("/clubs/new/", {"name": "Ours"})),
    ("chat lines", lambda game: game.client(0).post(f"{game.path}chat/", {"text": "Hello"})),
    ("hints", lambda game: game.client(0).post(f"{game.path}hint/")),
    ("tries", lambda game: game.client(0).post(f"{game.path}try/1/0/move/")),
    ("downloads", lambda game: game.client(0).get("/history/records.zip")),
    ("downloads", lambda game: game.client(0).get("/history/results.csv")),
]


def test_every_limit_is_tried_and_documented():
    assert {what for what, _ in WAYS} | {"socket messages"} == set(throttle.LIMITS)
    manual = (ROOT / "docs" / "hosting" / "limits.md").read_text(encoding="utf-8").lower()
    for what, (times, seconds, *_) in throttle.LIMITS.items():
        assert f"| {what} | {times} | {seconds // 60} min |" in manual


@pytest.mark.parametrize(("what", "attempt"), WAYS, ids=[what for what, _ in WAYS])
def test_a_limit_is_met_and_then_lifts(three, clock, what, attempt):
    game = TableDriver().rig()
    three(what)
    allowed = {attempt(game).status_code for _ in range(3)}
    refused = attempt(game)
    assert (429 in allowed, refused.status_code) == (False, 429)
    assert f"Too many {what}. Try again in" in refused.text
    clock.now += int(refused["Retry-After"])
    assert attempt(game).status_code in allowed


def test_a_locked_name_is_locked_only_there(three):
    three("failed log-ins to one name")
    person("Ann"), person("Ben")
    for name in ("Ann", "ANN", " ann"):
        log_in(name)
    assert log_in("Ann", PASSWORD).status_code == 429
    assert log_in("Ben", PASSWORD).status_code == 302
    assert log_in("Ann", PASSWORD, address="127.0.0.2").status_code == 302


def test_one_ipv6_network_counts_as_one_address(three):
    three("failed log-ins to one name")
    for host in range(3):
        log_in("Ann", address=f"2001:db8::{host}")
    assert log_in("Ann", address="2001:db8::ffff").status_code == 429
    assert log_in("Ann", address="2001:db8:0:1::1").status_code == 200


def test_a_guesser_learns_nothing_more_while_players_play_on(three):
    three("wrong codes")
    game = TableDriver().rig()
    for _ in range(3):
        Client().get("/t/NOSUCH/")
    assert Client().get(game.path).status_code == 429
    assert game.client(0).get(game.path).status_code == 200


def test_limits_can_be_turned_off(three, settings):
    three("wrong codes")
    settings.RUMMY_RATE_LIMITS = False
    assert {Client().get("/t/NOSUCH/").status_code for _ in range(5)} == {404}


def test_a_dozen_clumsy_relatives_behind_one_address_meet_none():
    answers = []
    for relative in range(12):
        answers += [Client().get("/join/", {"code": "NOSUCH"}) for _ in range(3)]
        answers += [log_in(f"Relative {relative}") for _ in range(5)]
        answers += [Client().post("/accounts/reset/", {"email": "a@example.org"})]
        answers += [Client().post("/tables/computer/"), sign_up()]
    assert {answer.status_code for answer in answers} == {200, 302, 404}
