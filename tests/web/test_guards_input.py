"""Malformed and oversized input gets a refusal: never a 500, and never a change to a table."""

from urllib.parse import quote, urlencode

import pytest
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from games.forms.history import HistoryForm
from games.forms.new_table import NewTableForm
from games.models import ChatLine, Match
from tests.harness.routes import path_of, site_routes
from tests.harness.tables import TableDriver, client_for, guest
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

FORM = "application/x-www-form-urlencoded"
ODD = ["a\0b", "9" * 19, "9" * 5000, "-1", "²", "ﷺ" * 20, b"\xed\xa0\x80\xff"]
NEW_PASSWORDS = {"password1": PASSWORD, "password2": PASSWORD}
# A request that works, which is then spoiled one field at a time.
REQUESTS = [
    ("post", "/accounts/signup/", {"username": "Zed", "email": "", "next": "/", **NEW_PASSWORDS}),
    ("post", "/accounts/login/", {"username": "Ann", "password": PASSWORD, "next": "/"}),
    ("post", "/accounts/reset/", {"email": "ann@example.org"}),
    ("post", "/accounts/", {"username": "Ann", "email": ""}),
    ("post", "/accounts/password/", {"old_password": "", "new_password1": ""}),
    ("post", "/accounts/delete/", {"password": ""}),
    ("post", "/tables/new/", dict.fromkeys(NewTableForm.base_fields, "")),
    ("post", "/tables/computer/", {"level": "easy", "opponents": 1}),
    ("post", "/t/{code}/move/", {"move": "draw", "version": "{version}"}),
    ("post", "/t/{code}/ready/", {"cut": "abc", "deal": 2}),
    ("post", "/t/{code}/chat/", {"text": "Hello"}),
    ("post", "/t/{code}/options/chat/", {"on": "true"}),
    ("get", "/join/", {"code": ""}),
    ("get", "/tables/", {"seen": ""}),
    ("get", "/history/", dict.fromkeys(HistoryForm.base_fields, "")),
    ("get", "/t/{code}/poll/", {"revision": 0}),
    ("get", "/t/{code}/replay/", {"deal": 1, "move": 0, "seat": 0, "better": ""}),
]
FOR_STRANGERS = ("/accounts/signup/", "/accounts/login/")


@pytest.fixture(autouse=True)
def unlimited(settings):
    settings.RUMMY_RATE_LIMITS, settings.RUMMY_SENDS_EMAIL = False, True


@pytest.fixture
def game():
    return TableDriver(length=Length(target=1000)).win_deal().rig()


def play_of(game):
    table = game.table
    return table.status, table.version, table.terms, [player.user_id for player in table.people]


def send(client, method, path, fields):
    if method == "get":
        return client.get(f"{path}?{urlencode(fields)}")
    return client.post(path, urlencode(fields), FORM)


@pytest.mark.parametrize(("method", "route", "fields"), REQUESTS, ids=[row[1] for row in REQUESTS])
def test_an_odd_value_in_any_field(game, method, route, fields):
    before, ann, path = play_of(game), game.client(0), path_of(route, game.table)
    fields = {name: str(value).format(version=game.table.version) for name, value in fields.items()}
    for name in fields:
        for value in ODD:
            client = Client() if route in FOR_STRANGERS else ann
            assert send(client, method, path, fields | {name: value}).status_code < 500
    assert play_of(game) == before


@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_an_odd_name_or_level_in_the_waiting_room(value):
    game = TableDriver(size=6)
    assert send(game.client(0), "post", f"{game.path}bots/", {"level": value}).status_code == 422
    assert send(Client(), "post", f"{game.path}join/", {"name": value}).status_code in (302, 422)
    assert send(Client(), "post", "/tables/new/", {"guest-name": value}).status_code in (200, 302)


def test_an_odd_value_in_any_part_of_a_path(game):
    before, ann, table = play_of(game), game.client(0), game.table
    for route in site_routes():
        for part in ("name", "number", "seat_id", "token", "uidb64"):
            for value in ODD if f"{{{part}}}" in route else ():
                path = path_of(route, table, **{part: quote(value)})
                assert ann.get(path).status_code < 500
                assert ann.post(path).status_code < 500
    assert play_of(game) == before


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ('{"move": "draw", "version": 7}', "application/json"),
        ("--x\r\nContent-Disposition: form-data\r\n\r\n", "multipart/form-data; boundary=x"),
        ("move=draw", "multipart/form-data"),
        ("move=draw", f"{FORM}; charset=utf-16"),
        ("a&" * 2000, FORM),
        ("move=" + "a" * 70_000, FORM),
    ],
    ids=["JSON", "cut short", "no boundary", "UTF-16", "many fields", "too long"],
)
def test_a_body_that_is_not_a_form(game, body, kind):
    before = play_of(game)
    assert game.client(0).generic("POST", f"{game.path}move/", body, kind).status_code == 400
    assert play_of(game) == before


def test_a_cookie_with_a_nul_in_it():
    answer = Client().get("/", headers={"Cookie": r'sessionid="abcdefgh\000ijkl"'})
    assert answer.status_code in (200, 400)


def test_what_is_one_too_long_is_refused(game):
    ann, visitor = game.client(0), client_for(guest("Gus"))
    room = TableDriver(size=6)
    for client, path, fields, name, longest, kept in [
        (Client(), "/accounts/signup/", NEW_PASSWORDS, "username", 30, User.objects),
        (visitor, f"{room.path}join/", {}, "name", 30, Match.objects.get(code=room.code).seats),
        (ann, "/tables/new/", {}, "name", 40, Match.objects),
        (ann, f"{game.path}chat/", {}, "text", 200, ChatLine.objects),
    ]:
        before = kept.count()
        client.post(path, fields | {name: "x" * (longest + 1)})
        assert kept.count() == before, path
        client.post(path, fields | {name: "x" * longest})
        assert kept.count() == before + 1, path


@pytest.mark.parametrize(("target", "status"), [(9, 200), (10, 302), (1000, 302), (1001, 200)])
def test_a_target_has_bounds(game, target, status):
    assert game.client(0).post("/tables/new/", {"target": target}).status_code == status
