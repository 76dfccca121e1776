"""The routes that take a move back and call a break, and what each viewer is shown."""

import pytest
from django.test import Client

from games.engine.options import Length
from games.models import Match
from games.services import presence
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.takebacks import answer, ask, slip
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def shown_to(client, game):
    return " ".join(text_of(client.get(f"{game.path}poll/").text).translate(_NO_MARKS).split())


_NO_MARKS = dict.fromkeys(map(ord, "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"))


@pytest.mark.parametrize(
    ("fields", "stored"),
    [
        ({}, "ask"),
        ({"takebacks": "free"}, "free"),
        ({"takebacks": "off"}, "off"),
        ({"takebacks": "free", "rated": "on"}, "off"),
        ({"takebacks": "sometimes"}, None),
    ],
)
def test_a_new_table_says_whether_moves_can_be_taken_back(fields, stored):
    client_for(person("Ann")).post("/tables/new/", fields)
    assert Match.objects.values_list("takebacks", flat=True).first() == stored


def test_the_statuses_are_a_moves():
    game = slip(TableDriver())
    ann, ben = game.client(0), game.client(1)
    for client, fields, status in [
        (ann, {}, 400),
        (ann, {"version": "x"}, 400),
        (Client(), {"version": 3}, 403),
        (ann, {"version": 2}, 409),
        (ben, {"version": 3}, 422),
        (ben, {"answer": "yes"}, 422),
        (ann, {"version": 3}, 200),
        (ben, {"answer": "maybe"}, 400),
        (Client(), {"answer": "yes"}, 403),
        (ann, {"answer": "yes"}, 422),
        (ben, {"answer": "yes", "version": 2}, 409),
        (ben, {"answer": "yes"}, 200),
        (ann, {"version": 3}, 409),
    ]:
        assert client.post(f"{game.path}takeback/", fields).status_code == status, fields
    assert game.table.version == 4 and "AH" in game.table.view(0).hand


def test_everyone_sees_the_request_and_only_an_opponent_its_buttons():
    game = ask(slip(TableDriver()))
    assert "You asked Ben for your move back" in shown_to(game.client(0), game)
    for client, may_answer in [(game.client(1), True), (Client(), False)]:
        shown = shown_to(client, game)
        assert "Ann asks to take back a move. Ann discarded A♥" in shown
        assert ("Yes, take it back" in shown) == may_answer
    answer(game, yes=False)
    assert "Ben said no" in shown_to(game.client(0), game)
    assert "asks to take back" not in shown_to(game.client(1), game)


def test_the_results_count_each_persons_takebacks():
    game = TableDriver(bots=["easy"], length=Length(deals=2), takebacks="free")
    ask(ask(slip(game)).move("discard 2H")).score()
    assert "Moves taken back in this deal: Ann 2, Ben 0." in shown_to(game.client(1), game)
    ask(slip(game)).score()
    assert "Moves taken back in the match: Ann 3, Ben 0." in shown_to(Client(), game)


def test_a_break_shows_refuses_moves_and_marks_nobody_away():
    game = TableDriver().rig()
    ann, ben, draw = game.client(0), game.client(1), {"move": "draw", "version": 1}
    assert ben.post(f"{game.path}pause/").status_code == 204
    presence.mark_away(now=game.now + 2 * presence.AWAY_AFTER)
    assert "data-paused" in Client().get(game.path).text
    shown = shown_to(ann, game)
    assert "Ben called a break" in shown and "away" not in shown
    assert ann.post(f"{game.path}move/", draw).status_code == 422
    assert ann.post(f"{game.path}hint/").status_code == 422
    assert "on a break" in ann.get("/").text
    assert ann.post(f"{game.path}resume/").status_code == 204
    moved = ann.post(f"{game.path}move/", draw)
    assert moved.status_code == 200 and "data-paused" not in moved.text
