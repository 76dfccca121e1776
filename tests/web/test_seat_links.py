"""A host who opens a link of their own making gains nothing by it."""

import re

import pytest
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from games.models.terms import DAY
from tests.harness.screen import Screen, cards_in
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return TableDriver(
        users=[person("Hal"), guest("Gwen")], clock=DAY, length=Length(deals=2)
    ).rig()


@pytest.fixture
def opener(game):
    made = game.client(0).post(f"{game.path}seats/{game.table.players[1].seat_id}/link/")
    opener = Client()
    assert opener.post(re.search(r'readonly value="([^"]+)"', made.text)[1]).url == game.path
    return opener


def test_it_shows_no_cards_before_the_next_deal(game, opener):
    for path in (game.path, f"{game.path}poll/"):
        assert cards_in(opener.get(path).text) == [game.table.view(None).top_discard]
    game.play_deal().deal()
    assert tuple(Screen(opener.get(game.path).text).hand) == game.table.view(1).hand


def test_its_holder_cannot_walk_out_for_the_guest(game, opener):
    assert opener.post(f"{game.path}leave/").status_code == 403
    opener.post("/accounts/delete/")
    gwen = game.table.players[1]
    assert (gwen.user_id, gwen.left, gwen.blind) == (game.users[1].pk, False, False)


def test_the_guest_is_told_in_the_lobby_and_takes_the_seat_back_there(game, opener):
    gwen = game.client(1)
    for path in ("/", "/tables/"):
        lobby = gwen.get(path).text
        assert "A link moved your seat" in lobby and "not at any table" not in lobby
    gwen.post(re.search(r'action="([^"]+restore-seat/)"', lobby)[1])
    assert tuple(Screen(gwen.get(game.path).text).hand) == game.table.view(1).hand
    assert "A link moved your seat" not in gwen.get("/").text + opener.get("/").text


def test_a_seat_that_passed_from_a_guest_to_their_account_is_no_second_person():
    game = TableDriver(users=[person("Hal"), guest("Gwen")], name="For Gwen")
    made = game.client(0).post(f"{game.path}seats/{game.table.players[1].seat_id}/link/")
    client_for(person("Gwendolyn")).post(re.search(r'readonly value="([^"]+)"', made.text)[1])
    fields = {"username": "Gwendolyn", "password": PASSWORD, "was_me": "yes"}
    game.client(1).post("/accounts/login/", fields)
    assert not User.objects.filter(guest_name="Gwen").exists()
    assert (game.table.title, game.table.names) == ("For Gwen", ("Hal", "Gwendolyn"))
