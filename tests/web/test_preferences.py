"""Settings that are kept with an account, and what the bar and the prompt tell a player."""

import re

import pytest
from django.utils.html import strip_tags

from games.engine.options import Length
from games.presenters.regions import regions_for
from tests.harness.tables import TableDriver, client_for, guest, person

pytestmark = pytest.mark.django_db

SAVE = "/accounts/settings/"


def test_two_devices_each_change_only_what_they_send():
    phone, tablet = client_for(person("Ann")), client_for(person("Ann"))
    assert phone.post(SAVE, {"largePrint": "true", "sound": "true"}).status_code == 204
    assert tablet.post(SAVE, {"sortBy": "rank", "sound": "false"}).status_code == 204
    assert person("Ann").preferences == {"largePrint": True, "sound": False, "sortBy": "rank"}
    assert '"sortBy": "rank"' in phone.get("/").text
    assert "sortBy" not in client_for(person("Ben")).get("/").text


@pytest.mark.parametrize(
    "wrong", [{"notify": "true"}, {"sound": "loud"}, {"sortBy": "true"}, {"felt": "stars"}]
)
def test_anything_else_is_refused_whole(wrong):
    answer = client_for(person("Ann")).post(SAVE, {"largePrint": "true", **wrong})
    assert (answer.status_code, person("Ann").preferences) == (400, {})
    assert "no such setting" in answer.text


def test_a_guests_stay_in_the_browser():
    gus = client_for(guest("Gus"))
    assert gus.post(SAVE, {"largePrint": "true"}).status_code == 403
    assert "account-settings" not in gus.get("/").text


def words_of(game, seat, region):
    table = game.table
    html = regions_for(table, None if seat is None else table.players[seat])[region]
    return re.sub(r"\s+", " ", strip_tags(html)).strip()


def test_the_bar_has_my_total_and_my_best_rivals():
    penalties = TableDriver(4, length=Length(target=500)).score(40, 30, 0, 20)
    assert words_of(penalties, 0, "standing") == "You 40 Cat 0"
    assert words_of(penalties, 2, "standing") == "You 0 Dev 20"
    assert words_of(penalties, None, "standing") == "Cat 0 Dev 20"
    assert (
        words_of(TableDriver(4, game="canasta").score(1200, 300), 1, "standing")
        == "We 300 They 1,200"
    )
    assert words_of(TableDriver(3, game="samba").score(5, 10, 20), 0, "standing") == "You 5 Cat 20"


@pytest.mark.parametrize(("key", "can_arrange"), [("rummy", True), ("canasta", False)])
def test_only_a_hand_that_can_be_arranged_is_said_to_be(key, can_arrange):
    assert ("arrange" in words_of(TableDriver(game=key).lead(0), 1, "prompt")) == can_arrange
