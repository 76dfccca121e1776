"""Chat is for the players, and for spectators while they watch."""

import time

import pytest
from django.test import Client

from games.engine.options import Length
from games.services import chat
from tests.harness.tables import TableDriver
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)

ONE_DEAL = Length(deals=1)
PAGES = ("", "poll/", "poll/?revision=0", "replay/", "record.json", "result/1/")


def say(game, text):
    chat.say(text=text, **game.by(0))


def read_by(client, game):
    return "".join(client.get(game.path + page).text for page in PAGES)


@pytest.mark.parametrize("watchable", [True, False])
@pytest.mark.parametrize("stage", ["waiting", "playing"])
def test_a_spectator_reads_only_what_is_said_after_they_came(stage, watchable):
    game = (
        TableDriver(size=3, watchable=watchable)
        if stage == "waiting"
        else TableDriver(watchable=watchable)
    )
    say(game, "Family news")
    spectator = Client()
    assert "Family news" not in read_by(spectator, game)
    say(game, "Welcome")
    read = read_by(spectator, game)
    assert "Family news" not in read and ("Welcome" in read) == watchable
    assert "Welcome" not in read_by(Client(), game)
    assert "Family news" in read_by(game.client(1), game)


def test_after_the_match_only_those_who_were_watching_read_on():
    game, stayed, late = TableDriver(length=ONE_DEAL), Client(), Client()
    stayed.get(game.path)
    game.win_deal()
    assert "Only the players can read this chat." in late.get(game.path).text
    say(game, "Family news")
    assert "Family news" in read_by(stayed, game) and "Family news" not in read_by(late, game)


def test_a_spectator_who_comes_back_has_missed_what_was_said_meanwhile(monkeypatch):
    game, spectator, later = TableDriver(), Client(), time.time() + 300
    spectator.get(game.path)
    say(game, "Family news")
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Family news" not in read_by(spectator, game)


def test_having_watched_one_table_opens_no_other_tables_chat():
    first, second, spectator = TableDriver(), TableDriver(), Client()
    spectator.get(first.path)  # Django's test client sends a cookie whatever its path.
    say(second, "Family news")
    assert "Family news" not in read_by(spectator, second)


def test_each_spectators_socket_has_the_chat_from_its_own_arrival(site):
    game = TableDriver().rig()
    ann = Visitor(site.url).log_in("Ann")
    ann.post(f"{game.path}chat/", text="First words")
    with Visitor(site.url).socket(game.code) as early:
        ann.post(f"{game.path}chat/", text="Second words")
        early.until(lambda screen: "Second words" in screen.regions["chat-lines"])
        with Visitor(site.url).socket(game.code) as late:
            ann.post(f"{game.path}chat/", text="Third words")
            version = game.table.version
            ann.post(f"{game.path}move/", move="draw", version=version)
            for socket in (early, late):
                screen = socket.until(lambda screen: screen.version > version)
                assert "Third words" in screen.regions["chat-lines"]
    assert "Second words" in early.screen.regions["chat-lines"]
    assert "First words" not in "".join(early.messages + late.messages)
    assert "Second words" not in "".join(late.messages)
