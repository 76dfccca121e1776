"""Who gets what from every route, while Ann, the host, is on turn in the first deal."""

import re

import pytest
from django.test import Client
from django.urls import Resolver404, resolve

from games.engine.options import Length
from rummy_site.middleware import CONTENT_SECURITY_POLICY
from tests.harness.routes import WITHIN_A_NIGHT, path_of, site_routes
from tests.harness.screen import cards_in
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

ASKERS = ("stranger", "spectator", "wrong seat")
# The method, and the answers for a stranger, a logged-in spectator, and Ben in the other seat.
ANSWERS = {
    "/": ("get", 200, 200, 200),
    "/accounts/": ("get", 302, 200, 200),
    "/accounts/carry-on/": ("post", 403, 403, 403),
    "/accounts/delete/": ("post", 302, 200, 200),
    "/accounts/language/": ("post", 400, 400, 400),
    "/accounts/login/": ("post", 200, 200, 200),
    "/accounts/logout/": ("post", 302, 302, 302),
    "/accounts/password/": ("post", 302, 200, 200),
    "/accounts/reset/": ("get", 200, 200, 200),
    "/accounts/reset/code/": ("get", 200, 200, 200),
    "/accounts/reset/{uidb64}/{token}/": ("get", 200, 200, 200),
    "/accounts/settings/": ("post", 403, 400, 400),
    "/accounts/signup/": ("get", 200, 302, 302),
    "/accounts/stop/{token}/": ("post", 404, 404, 404),
    "/admin/login/": ("post", 200, 200, 200),
    "/blocked/": ("get", 302, 200, 200),
    "/blocked/{number}/unblock/": ("post", 302, 302, 302),
    "/declined/{number}/dismiss/": ("post", 302, 302, 302),
    "/fair/": ("get", 200, 200, 200),
    "/healthz": ("get", 503, 503, 503),  # No ticker runs here.
    "/healthz/arrival": ("get", 200, 200, 200),
    "/history/": ("get", 302, 200, 200),
    "/history/records.zip": ("get", 302, 200, 200),
    "/history/results.csv": ("get", 302, 200, 200),
    "/history/results.xlsx": ("get", 302, 200, 200),
    "/home-screen/": ("get", 200, 200, 200),
    "/join/": ("get", 404, 404, 404),
    "/leaderboard/": ("get", 200, 200, 200),
    "/offline/": ("get", 200, 200, 200),
    "/players/{name}/": ("get", 200, 200, 200),
    "/players/{name}/block/": ("post", 302, 302, 302),
    "/players/{name}/challenge/": ("post", 302, 302, 302),
    "/reclaim/": ("get", 302, 409, 409),
    "/reclaim/{token}/": ("post", 410, 410, 410),
    "/which-game/": ("get", 200, 200, 200),
    "/rules/": ("get", 200, 200, 200),
    "/rules/{game}/": ("get", 200, 200, 200),
    "/service-worker.js": ("get", 200, 200, 200),
    "/tables/": ("get", 200, 200, 200),
    "/tables/computer/": ("post", 302, 302, 302),
    "/tables/find/": ("post", 302, 302, 302),
    "/tables/lesson/": ("post", 302, 302, 302),
    "/tables/mine/": ("get", 302, 200, 200),
    "/tables/open/": ("get", 200, 200, 200),
    "/tables/new/": ("get", 200, 200, 200),
    "/t/{code}/": ("get", 200, 200, 200),
    "/t/{code}/about/": ("get", 403, 403, 286),
    "/t/{code}/accuracy/": ("get", 403, 403, 200),
    "/t/{code}/again/": ("post", 403, 403, 409),
    "/t/{code}/agree/": ("post", 403, 403, 204),
    "/t/{code}/back/": ("post", 403, 403, 204),
    "/t/{code}/bot-speed/": ("post", 403, 403, 400),
    "/t/{code}/bots/": ("post", 403, 403, 403),
    "/t/{code}/cancel/": ("post", 403, 403, 403),
    "/t/{code}/change-seat/": ("post", 403, 403, 409),
    "/t/{code}/chat/": ("post", 403, 403, 204),
    "/t/{code}/cut/": ("post", 403, 403, 400),
    "/t/{code}/deal/": ("post", 403, 403, 204),
    "/t/{code}/decline/": ("post", 403, 403, 409),
    "/t/{code}/found/": ("get", 403, 403, 286),
    "/t/{code}/hand-over/": ("post", 403, 403, 409),
    "/t/{code}/hint/": ("post", 403, 403, 409),
    "/t/{code}/join/": ("post", 409, 409, 302),
    "/t/{code}/leave/": ("post", 403, 403, 302),
    "/t/{code}/meanwhile/": ("post", 403, 403, 302),
    "/t/{code}/move/": ("post", 403, 403, 422),
    "/t/{code}/next/": ("get", 403, 403, 200),
    "/t/{code}/offers/": ("get", 403, 403, 200),
    "/t/{code}/options/{option}/": ("post", 403, 403, 403),
    "/t/{code}/pause/": ("post", 403, 403, 204),
    "/t/{code}/poll/": ("get", 200, 200, 200),
    "/t/{code}/ready/": ("post", 403, 403, 204),
    "/t/{code}/reclaim/{token}/": ("post", 410, 410, 410),
    "/t/{code}/record.json": ("get", 200, 200, 200),
    "/t/{code}/rematch/": ("post", 403, 403, 409),
    "/t/{code}/replay/": ("get", 200, 200, 200),
    "/t/{code}/restore-seat/": ("post", 403, 403, 302),
    "/t/{code}/resume/": ("post", 403, 403, 204),
    "/t/{code}/result/{number}/": ("get", 404, 404, 404),
    "/t/{code}/review/": ("post", 204, 204, 204),
    "/t/{code}/seats/{seat_id}/block/": ("post", 403, 403, 409),
    "/t/{code}/seats/{seat_id}/challenge/": ("post", 403, 403, 409),
    "/t/{code}/seats/{seat_id}/link/": ("post", 403, 403, 403),
    "/t/{code}/seats/{seat_id}/remove/": ("post", 403, 403, 403),
    "/t/{code}/seats/{seat_id}/silence/": ("post", 403, 403, 403),
    "/t/{code}/removed/{number}/let-back/": ("post", 403, 403, 403),
    "/t/{code}/start/": ("post", 403, 403, 403),
    "/t/{code}/takeback/": ("post", 403, 403, 422),
    "/t/{code}/try/{number}/{index}/": ("get", 404, 404, 404),
    "/t/{code}/try/{number}/{index}/move/": ("post", 404, 404, 404),
    "/t/{code}/try/{number}/{index}/offers/": ("get", 404, 404, 404),
    "/t/{code}/swap-seats/": ("post", 403, 403, 403),
}
BENS_TO_DO = {"/t/{code}/chat/", "/t/{code}/leave/", "/t/{code}/pause/"}
AT_A_TABLE = [route for route in ANSWERS if route.startswith("/t/")]
FIELDS = {"move": "draw", "version": 1, "text": "Hello", "seat": 0}


def ask(client, route, table):
    return getattr(client, ANSWERS[route][0])(path_of(route, table), FIELDS)


def client_of(asker):
    if asker == "stranger":
        return Client()
    return client_for(person("Ben" if asker == "wrong seat" else "Cat"))


def state_of(game):
    table = game.table
    return table._replace(revision=0, live=table.live and table.live.rows)


def test_every_route_is_listed_here():
    """But for those of clubs and pads, which each have a test_guards.py."""
    routes = [route for route in site_routes() if not route.startswith(("/c/", "/clubs/", "/pad"))]
    assert sorted(routes) == sorted(ANSWERS)


@pytest.mark.parametrize("route", ANSWERS)
def test_each_asker_gets_their_answer_and_no_more(route):
    game = TableDriver().rig()
    table, before = game.table, state_of(game)
    for asker, status in zip(ASKERS, ANSWERS[route][1:], strict=True):
        answer = ask(client_of(asker), route, table)
        assert answer.status_code == status, asker
        assert answer["Content-Security-Policy"] == CONTENT_SECURITY_POLICY
        assert "no-store" in answer["Cache-Control"]
        if route in AT_A_TABLE:
            assert not set(cards_in(answer.text)) & set(table.view(0).hand), asker
        if asker != "wrong seat" or route not in BENS_TO_DO:
            assert state_of(game) == before, asker


def test_no_route_takes_a_number_that_could_overflow_the_database():
    game = TableDriver().rig()
    table, ann = game.table, game.client(0)
    numbers = ("number", "seat_id", "index", *WITHIN_A_NIGHT)
    for route in site_routes():
        if any(f"{{{name}}}" in route for name in numbers):
            with pytest.raises(Resolver404):
                resolve(path_of(route, table, **dict.fromkeys(numbers, 10**18)))
            if route in ANSWERS:
                path = path_of(route, table, **dict.fromkeys(numbers, 10**18 - 1))
                assert getattr(ann, ANSWERS[route][0])(path, FIELDS).status_code < 500, route
    assert ann.get("/history/", {"after": 10**30}).status_code == 200


def test_a_table_that_allows_no_watching_shows_and_takes_nothing():
    game = TableDriver(watchable=False, length=Length(target=1000)).win_deal().deal()
    before = state_of(game)
    for route in AT_A_TABLE:
        for asker in ("stranger", "spectator"):
            answer = ask(client_of(asker), route, game.table)
            assert answer.status_code in (403, 409, 410), (route, asker)
            assert not cards_in(answer.text)
    assert state_of(game) == before


def test_in_the_waiting_room_only_the_host_gives_orders():
    game = TableDriver(size=4)
    before = state_of(game)
    for route in AT_A_TABLE:
        if ANSWERS[route][1:] == (403, 403, 403):
            for asker in ASKERS:
                assert ask(client_of(asker), route, game.table).status_code == 403, (route, asker)
    assert state_of(game) == before


@pytest.mark.slow
def test_no_route_takes_a_post_from_another_site_or_acts_on_a_get():
    game = TableDriver().rig()
    table, before = game.table, state_of(game)
    ann = Client(enforce_csrf_checks=True)
    ann.force_login(game.users[0])
    token = {"X-CSRFToken": ann.get(game.path).cookies["csrftoken"].value}
    # A mail program posts to the stop link with no cookie.
    for route in sorted(set(site_routes()) - {"/accounts/stop/{token}/"}):
        path = path_of(route, table)
        assert ann.post(path, FIELDS).status_code == 403, route
        elsewhere = token | {"Origin": "http://elsewhere.example"}
        assert ann.post(path, FIELDS, headers=elsewhere).status_code == 403, route
        ann.get(path, FIELDS)
    assert state_of(game) == before
    assert ann.post(f"{game.path}move/", FIELDS, headers=token).status_code == 200


def test_the_policy_allows_nothing_inline_or_from_elsewhere():
    assert "default-src 'self'" in CONTENT_SECURITY_POLICY
    assert set(re.findall(r" ([^ ;]+)(?:;|$)", CONTENT_SECURITY_POLICY)) == {"'self'", "'none'"}
    assert "unsafe" not in CONTENT_SECURITY_POLICY


@pytest.mark.parametrize(
    "target",
    ["https://elsewhere.example/", "//elsewhere.example", "/\\elsewhere.example", "javascript:x"],
)
def test_next_never_leads_off_the_site(target):
    person("Ann")
    passwords = {"password": PASSWORD, "password1": PASSWORD, "password2": PASSWORD}
    for path, name, lands in [
        ("/accounts/login/", "Ann", "/"),
        ("/accounts/logout/", "Ann", "/"),
        ("/accounts/signup/", "Ben", "/"),
        ("/admin/login/", "Ann", "/admin/"),
    ]:
        answer = Client().post(path, {"username": name, "next": target, **passwords})
        assert answer["Location"] == lands
