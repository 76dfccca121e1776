"""Removing and silencing, and what people are told of how things stand."""

import re

import pytest
from django.test import Client

from games.engine.options import Length
from games.models import Rating, Tally
from games.selectors.tables import get_table
from games.views import lobby
from tests.harness.screen import Screen
from tests.harness.tables import TableDriver, client_for, person

pytestmark = pytest.mark.django_db

ONE_DEAL = Length(deals=1)


def order(game, seat, action, **fields):
    path = f"{game.path}seats/{game.table.players[seat].seat_id}/{action}/"
    return game.client(0).post(path, fields)


def region(client, game, name):
    return Screen(client.get(f"{game.path}poll/").text).regions[name]


def test_a_removal_sticks_and_is_explained_until_the_host_relents():
    game = TableDriver(size=3, public=True)
    ben = game.client(1)
    order(game, 1, "remove")
    page = ben.get(game.path).text
    assert "The host removed you" in page and "You’re invited" not in page
    assert ben.post(f"{game.path}join/").status_code == 403
    assert ben.get("/").context["open"] == []

    game.client(0).post(f"{game.path}removed/{game.users[1].pk}/let-back/")
    assert ben.post(f"{game.path}join/").status_code == 302


@pytest.mark.parametrize("terms", [{"size": 4}, {}, {"watchable": False}])
def test_someone_who_left_is_told_so(terms):
    game = TableDriver(3, **terms)
    game.client(1).post(f"{game.path}leave/")
    page = game.client(1).get(game.path).text
    assert "You left this table" in page and "You’re invited" not in page


def test_a_match_with_a_player_removed_goes_on_and_counts_for_nobody():
    game = TableDriver(3, length=ONE_DEAL).rig("AH 2H 3H 7C 7D 7S 7H", stock="KD")
    assert order(game, 1, "remove").status_code == 409
    assert order(game, 1, "remove", in_play="true").status_code == 204
    page = game.client(1).get(game.path).text
    assert "The host removed you" in page and Screen(page).hand == []

    game.move("draw", "meld AH 2H 3H", "meld 7C 7D 7S 7H", "discard KD")
    assert game.table.players[0].place == 1 and not Tally.objects.exists()
    assert "nobody’s statistics" in region(game.client(0), game, "result")
    assert "Not counted" in game.client(0).get("/history/").text


def test_in_a_rated_match_the_host_can_only_silence():
    game = TableDriver(rated=True, clock=60).rig()
    assert order(game, 1, "remove", in_play="true").status_code == 422
    order(game, 1, "silence", on="true")
    refused = game.client(1).post(f"{game.path}chat/", {"text": "Hello"})
    assert (refused.status_code, "silenced" in refused.text) == (403, True)
    order(game, 1, "silence")
    assert game.client(1).post(f"{game.path}chat/", {"text": "Hello"}).status_code == 204


def test_leaving_and_sitting_down_again_lifts_no_silence():
    game = TableDriver(size=3)
    order(game, 1, "silence", on="true")
    for action in ("leave/", "join/"):
        game.client(1).post(game.path + action)
    assert game.table.players[1].silenced


@pytest.mark.parametrize(
    ("people", "terms", "is_dealt", "warning", "status"),
    [
        (2, {}, True, "A bot plays on", "playing"),
        (2, {"rated": True}, True, "You forfeit", "finished"),
        (3, {"rated": True}, True, "A bot plays on", "playing"),
        (2, {"rated": True}, False, "no winner", "abandoned"),
        (3, {"rated": True}, False, "no winner", "abandoned"),
        (1, {"bots": ["easy"]}, True, "no winner", "abandoned"),
        (1, {"size": 2}, False, "the table will close", "cancelled"),
        (2, {"size": 3}, False, "will be free", "waiting"),
    ],
)
def test_the_leave_dialog_says_what_then_happens(people, terms, is_dealt, warning, status):
    game = TableDriver(people, clock=60, **terms)
    client = (game.deal() if is_dealt else game).client(0)
    assert warning in region(client, game, "leaving")
    client.post(f"{game.path}leave/")
    assert game.table.status == status
    assert Rating.objects.exists() == (status == "finished")


@pytest.mark.django_db(transaction=True)
def test_the_rematch_button_says_how_things_stand():
    game = TableDriver(3, length=ONE_DEAL).play_match()
    ann, ben, cat = map(game.client, range(3))
    again = ann.post(f"{game.path}rematch/").url
    assert "Join the rematch" in region(cat, game, "next")
    ben.post(f"{game.path}rematch/")
    ann.post(f"{again}start/")
    assert "Back to the rematch" in region(ben, game, "next")
    theirs = region(cat, game, "next")
    assert "without you" in theirs and 'id="rematch"' not in theirs
    assert "before you had taken your seat" in cat.get(again).text

    for client in (ann, ben):
        client.post(f"{again}leave/")
    assert re.search("The rematch is over.*New rematch", region(cat, game, "next"))
    assert cat.post(f"{game.path}rematch/", {"only_join": "true"}).status_code == 409
    third = cat.post(f"{game.path}rematch/").url
    assert get_table(third.split("/")[2]).is_waiting
    cat.post(f"{third}cancel/")
    assert "was cancelled" in region(ann, game, "next")


def test_every_open_table_and_every_one_of_mine_can_be_reached(monkeypatch):
    monkeypatch.setattr(lobby, "TABLES_ON_A_PAGE", 2)
    codes = {TableDriver(1, size=2, public=True).code for _ in range(5)}
    for name, path in (("Ben", "/tables/open/"), ("Ann", "/tables/mine/")):
        client = client_for(person(name))
        assert re.search(rf'href="{path}">\s*All 5', client.get("/").text)
        pages = [client.get(path, {"page": page}).context["rows"] for page in (1, 2, 3)]
        assert {row.code for rows in pages for row in rows} == codes


def test_an_invitation_has_a_preview():
    page = Client().get(TableDriver(1, size=3, name='"Sunday" <b>').path).text
    tags = dict(re.findall(r'property="og:(\w+)"\s+content="([^"]*)"', page))
    assert tags["title"] == "&quot;Sunday&quot; &lt;b&gt;" and "up to 3" in tags["description"]
    assert tags["image"].startswith("http://testserver/static/")


def test_nobody_leads_a_finished_match():
    going_on, over = (TableDriver(length=Length(deals=deals)).win_deal() for deals in (2, 1))
    assert "Leading" in region(Client(), going_on, "result")
    assert "After deal 1" in region(Client(), going_on, "table")
    assert "Leading" not in region(Client(), over, "result")
