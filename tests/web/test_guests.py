"""A guest keeps their games, their names and their seats, whichever browser they are in."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from games.models import Rivalry, Tally
from games.selectors.tables import get_table
from games.services import presence, upkeep
from tests.harness.screen import Screen, cards_in
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

ONE_DEAL = Length(deals=1)


def log_in(client, name):
    person(name)
    assert client.post("/accounts/login/", {"username": name, "password": PASSWORD}).url == "/"


def link_from(game, maker, seat):
    answer = game.client(maker).post(f"{game.path}seats/{game.table.players[seat].seat_id}/link/")
    return re.search(r'readonly value="([^"]+)"', answer.text)[1]


def hand_in(client, game):
    return tuple(Screen(client.get(game.path).text).hand)


def goes_away(game, seat):
    game.now += timedelta(seconds=31)
    staying = [each.seat_id for each in game.table.people if each.position != seat]
    presence.mark_present(seat_ids=staying, now=game.now)
    presence.mark_away(now=game.now)


def test_a_finished_match_comes_along_at_log_in_and_counts():
    TableDriver(length=ONE_DEAL).win_deal()
    game = TableDriver(users=[guest("Gus"), person("Ben")], length=ONE_DEAL).win_deal()
    client = game.client(0)
    client.post(f"{game.path}chat/", {"text": "Mine"})
    log_in(client, "Ann")
    assert len(client.get("/history/").context["matches"]) == 2
    tallies = [
        (t.user.name, t.matches, t.counts["rummies"]) for t in Tally.objects.order_by("user")
    ]
    assert tallies == [("Ann", 2, 2), ("Ben", 2, 0)]
    rivalries = Rivalry.objects.order_by("user").values_list("opponent__username", "ahead")
    assert list(rivalries) == [("Ben", 2), ("Ann", 0)]
    assert [(line.name, line.text) for line in game.table.chat] == [("Ann", "Mine")]


def test_a_guests_name_belongs_to_the_seat():
    gus = guest("Gus")
    finished = TableDriver(users=[person("Ann"), gus], length=ONE_DEAL).win_deal()
    left, second = TableDriver(users=[person("Ann"), gus], size=3), TableDriver(1, size=3)
    client = client_for(gus)
    for game in (finished, left):
        client.post(f"{game.path}chat/", {"text": "Hello"})
    client.post(f"{left.path}leave/")
    client.post(f"{second.path}join/", {"name": "Grandpa"})
    hosted = client.post("/tables/new/", {"guest-name": "Captain"}).url.split("/")[2]

    other = TableDriver(users=[person("Ann"), guest("Hal")]).rig()
    link = link_from(other, 0, 1)
    client.post(link)
    assert client.post(link).status_code == 410

    tables = [finished.table, second.table, get_table(hosted), other.table]
    assert [table.players[-1].name for table in tables] == ["Gus", "Grandpa", "Captain", "Hal"]
    assert [game.table.chat[0].name for game in (finished, left)] == ["Gus", "Gus"]
    assert "Won against Gus," in finished.client(0).get("/history/").text
    assert "<bdi>Gus</bdi>" in finished.client(0).get("/players/ann/").text


def test_a_guests_own_link_brings_everything_to_another_device_once():
    gus = guest("Gus")
    TableDriver(users=[gus], bots=["easy"], length=ONE_DEAL).win_deal()
    game = TableDriver(users=[gus, person("Ben")]).rig()
    laptop, phone = game.client(0), Client()
    phone.post("/tables/computer/")
    answer = laptop.post(f"{game.path}seats/{game.table.players[0].seat_id}/link/")
    link = re.search(r'readonly value="([^"]+)"', answer.text)[1]
    assert "QR code" in answer.text and "QR code" in laptop.get("/reclaim/").text

    assert game.client(1).post(link).status_code == 409
    assert "Was that you?" in phone.get(link).text
    assert phone.post(link).url == game.path
    assert hand_in(phone, game) == hand_in(laptop, game) == game.table.view(0).hand
    assert game.table.host_id == gus.pk and gus.seats.count() == 3
    assert len(phone.get("/history/").context["matches"]) == 1
    spent = Client().post(link, headers={"Accept": "text/html"})
    assert spent.status_code == 410 and "This link no longer works" in spent.text


def test_a_link_for_an_absent_host_shows_no_hand_yet_and_carries_no_hosting():
    game = TableDriver(users=[guest("Gus"), person("Ben")], length=Length(deals=2)).rig()
    asking = f"{game.path}seats/{game.table.players[0].seat_id}/link/"
    assert game.client(1).post(asking).status_code == 403
    goes_away(game, 0)
    phone = Client()
    phone.post(link_from(game, 1, 0))
    assert game.table.host_id == game.users[1].pk

    # The new host's link must not lift the limit.
    tablet = Client()
    tablet.post(link_from(game, 1, 0))
    phone.post(f"{game.path}restore-seat/")
    page = phone.get(game.path).text
    assert cards_in(page) == [game.table.view(None).top_discard] and "finishes this deal" in page
    move = {"move": "draw", "version": game.table.version}
    for action in ("move/", "hint/"):
        assert phone.post(game.path + action, move).status_code == 403

    game.play_deal()
    phone.post(f"{game.path}ready/")
    game.client(1).post(f"{game.path}ready/")
    assert hand_in(phone, game) == game.table.view(0).hand


@pytest.mark.parametrize("watchable", [True, False])
def test_the_browser_that_held_a_seat_takes_it_back_for_good(watchable):
    game = TableDriver(users=[guest("Gus"), person("Ben")], watchable=watchable).rig()
    laptop, thief = game.client(0), Client()
    goes_away(game, 0)
    thief.post(link_from(game, 1, 0))
    thief.post(f"{game.path}chat/", {"text": "Mine now"})
    upkeep.clear_up(now=game.now + timedelta(days=8))
    assert "Take my seat back" in laptop.get(game.path).text

    laptop.post(f"{game.path}restore-seat/")
    assert hand_in(laptop, game) == game.table.view(0).hand
    assert game.table.host_id == game.users[0].pk
    assert thief.post(f"{game.path}restore-seat/").status_code == 403


def test_a_seat_taken_back_after_the_match_brings_its_statistics():
    game = TableDriver(users=[person("Ann"), guest("Gus")], length=ONE_DEAL)
    Client().post(link_from(game, 0, 1))
    game.win_deal().client(1).post(f"{game.path}restore-seat/")
    assert set(Tally.objects.values_list("user", "matches")) == {(u.pk, 1) for u in game.users}


def test_a_guests_old_lines_stay_theirs_in_a_new_browser():
    game = TableDriver(users=[person("Ann"), guest("Gus")]).rig()
    game.client(1).post(f"{game.path}chat/", {"text": "Hello"})
    phone = Client()
    phone.post(link_from(game, 0, 1))
    assert 'class="mine"' in Screen(phone.get(game.path).text).regions["chat-lines"]


def test_a_seat_kept_at_a_rematch_can_be_got_from_another_browser_and_renamed():
    game = TableDriver(users=[person("Ann"), guest("Gus")], length=ONE_DEAL).win_deal()
    game.path = game.client(0).post(f"{game.path}rematch/").url
    game.code, phone = game.path.split("/")[2], Client()
    page = phone.get(game.path).text
    assert "1 of 2 seats taken" in page and "ask the host for a seat link" in page
    refused = phone.post(f"{game.path}join/", {"name": "Gus"})
    assert "kept for someone who was invited" in refused.text and "is full" not in refused.text

    phone.post(link_from(game, 0, 1))
    assert "has that name" in phone.post(f"{game.path}join/", {"name": "ann"}).text
    phone.post(f"{game.path}join/", {"name": "Augustus"})
    assert (game.table.is_playing, game.table.players[1].name) == (True, "Augustus")


def test_a_forgotten_guest_leaves_no_name_behind():
    game = TableDriver(users=[person("Ann"), guest("Gus")], length=ONE_DEAL).win_deal()
    game.client(1).post("/accounts/delete/")
    assert not User.objects.filter(guest_name="Gus").exists()
    assert game.users[0].seats.get().match.seats.values_list("name", "name_key")[1] == ("", "")
