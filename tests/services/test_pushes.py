"""A change does no more work than it must, and leaves every page as a fresh one would be."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import broadcast
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.family import GAMES
from games.presenters.socket_events import whole_table
from games.selectors.table_rows import read_table
from games.selectors.tables import cache_table
from games.services import absence, chat, dealing
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def pushed(monkeypatch):
    parcels = []
    monkeypatch.setattr(broadcast, "send", lambda events: parcels.extend(events.items()))
    return parcels


@pytest.fixture
def judged(monkeypatch):
    moves, after_move = [], DealHistory.after_move
    monkeypatch.setattr(
        DealHistory,
        "after_move",
        lambda deal, move: moves.append(str(move)) or after_move(deal, move),
    )
    return moves


def timeless(regions):
    return {name: re.sub(r'data-now="\d+"', "", html) for name, html in regions.items()}


@pytest.mark.parametrize("key", GAMES)
def test_the_pushes_add_up_to_the_whole_table(key, pushed):
    game = TableDriver(
        min(4, GAMES[key].rulebook.seats[-1]), game=key, clock=60, length=Length(deals=3)
    )
    viewers = {broadcast.seat_group(game.code, user.pk): user.pk for user in game.users}
    pages, needs = {group: {} for group in viewers}, set()

    def compare():
        table = read_table(game.code, since=game.table)
        assert table == game.table
        for group, message in pushed:
            if group not in viewers:
                continue
            pages[group] |= timeless(message["regions"])
            needs.add(message["revision"] - message["needs"])
        pushed.clear()
        for group, user_id in viewers.items():
            whole = timeless(whole_table(table, user_id)["regions"])
            assert whole.items() <= pages[group].items()

    def get_ready():
        for seat in range(len(game.users)):
            dealing.ready(**game.by(seat))
            compare()

    get_ready()
    while game.table.live:
        game.step()
        compare()
    get_ready()
    assert 1 in needs and game.table.deal_number == 2


def test_nothing_is_rendered_for_spectators_on_a_moves_path(pushed):
    game = TableDriver().rig()
    pushed.clear()
    game.move("draw")
    rendered = [group for group, message in pushed if "regions" in message]
    assert rendered == [broadcast.seat_group(game.code, user.pk) for user in game.users]


def test_a_chat_line_replays_no_move(judged):
    game = TableDriver().rig().pass_turn()
    judged.clear()
    chat.say(text="Hello", **game.by(0))
    assert judged == [] and game.table == read_table(game.code)


def test_only_the_moves_that_another_server_made_are_replayed(judged):
    game = TableDriver().rig(stock="KD").move("draw")
    known_here = game.table
    game.move("discard KD")
    cache_table(known_here)
    judged.clear()
    table = game.table
    assert judged == ["discard KD"] and table == read_table(game.code)


def test_another_servers_plain_moves_are_followed_in_one_more_query():
    game = TableDriver(clock=60).rig(WINNING_HAND, stock="KD")
    known_here = game.table
    game.move(*WINNING_TURN[:2], "undo", "discard KD")
    cache_table(known_here)
    with CaptureQueriesContext(connection) as queries:
        table = game.table
    assert len(queries) == 2 and table == read_table(game.code) and table.deadline


@pytest.mark.parametrize(
    "change",
    [
        lambda game: chat.say(text="Hello", **game.move("draw").by(1)),
        lambda game: game.move(*WINNING_TURN),
        lambda game: game.wait(60),
        lambda game: game.move("draw") and absence.leave(**game.by(1)),
    ],
    ids=["chat", "the deal's end", "a clock", "leaving"],
)
def test_whatever_else_another_server_did_is_read_too(change):
    game = TableDriver(clock=60, length=Length(deals=2)).rig(WINNING_HAND, stock="KD")
    known_here = game.table
    change(game)
    cache_table(known_here)
    assert game.table == read_table(game.code) != known_here


def test_a_return_by_a_move_on_another_server_is_read_too():
    game = TableDriver(clock=60).rig()
    game.wait(60)
    known_here = game.pass_turn().table
    game.pass_turn()
    cache_table(known_here)
    assert (known_here.players[0].timeouts, game.table.players[0].timeouts) == (1, 0)


def test_a_deals_last_move_reads_nothing_back(judged):
    game = (
        TableDriver(length=Length(deals=2)).rig(WINNING_HAND, stock="KD").move(*WINNING_TURN[:-1])
    )
    judged.clear()
    with CaptureQueriesContext(connection) as queries:
        game.move(WINNING_TURN[-1])
    assert not any("games_seat" in query["sql"] for query in queries)
    assert judged == [WINNING_TURN[-1]] and game.table == read_table(game.code)
