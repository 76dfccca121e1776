"""A real server, over real sockets."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from games.engine.verdict import verify
from games.services import chat
from tests.harness.records import read_record
from tests.harness.screen import cards_in
from tests.harness.tables import TableDriver
from tests.harness.visitor import Visitor


def logged_in(site, *names):
    return [Visitor(site.url).log_in(name) for name in names]


def test_each_socket_gets_its_own_view_of_a_move(site):
    game = TableDriver().rig(stock="KD")
    ann, ben = logged_in(site, "Ann", "Ben")
    version = game.table.version
    with (
        ann.socket(game.code) as mover,
        ann.socket(game.code) as other_tab,
        ben.socket(game.code) as opponent,
        Visitor(site.url).socket(game.code) as spectator,
    ):
        mover.send("draw")
        for socket, seat in ((mover, 0), (other_tab, 0), (opponent, 1), (spectator, None)):
            screen = socket.until(lambda screen: screen.version == version + 1)
            view = game.table.view(seat)
            assert tuple(screen.hand) == view.hand
            assert set(cards_in("".join(socket.messages))) == {*view.hand, view.top_discard}
        assert [s.screen.phase for s in (mover, opponent, spectator)] == [
            "discard",
            "watch",
            "watch",
        ]
        assert 'id="scores"' not in opponent.messages[-1]


def test_a_socket_that_missed_a_push_is_sent_all_that_changed_with_the_next(site):
    game = TableDriver().rig()
    ann, ben = logged_in(site, "Ann", "Ben")
    with ann.socket(game.code) as mover, ben.socket(game.code) as opponent:
        # From this process, whose pushes do not reach the server.
        chat.say(text="Your go", **game.by(1))
        version = opponent.screen.version
        mover.send("draw")
        screen = opponent.until(lambda screen: screen.version > version)
        assert "Your go" in screen.regions["chat-lines"]


def test_a_refused_move_is_answered_and_a_repeated_one_is_quiet(site):
    game = TableDriver().rig(discard="KC")
    (ann,) = logged_in(site, "Ann")
    with ann.socket(game.code) as socket:
        version = socket.screen.version
        socket.send("take")
        socket.send("take", version)
        socket.until(lambda screen: "advice" in screen.regions and screen.version > version)
        assert socket.screen.regions["advice"] == '<span id="advice" data-status="409"></span>'
        socket.send("discard KC")
        assert "You just took that card" in socket.receive()


def test_a_ping_is_answered_with_the_revision_last_sent(site):
    game = TableDriver().rig()
    with Visitor(site.url).socket(game.code) as socket:
        socket.connection.send("ping")
        screen = socket.until(lambda screen: "pong" in screen.regions)
        assert screen.data("revision", "pong") == screen.data("revision")


def test_the_waiting_room_is_live_and_a_removed_player_is_let_go(site):
    game = TableDriver(1, size=3)
    (ann,), ben = logged_in(site, "Ann"), Visitor(site.url).sign_up("Ben")
    with ann.socket(game.code) as host, ben.socket(game.code) as newcomer:
        ben.post(f"{game.path}join/")
        host.until(lambda screen: "Ben" in screen.regions["room"])
        newcomer.until(lambda screen: "seated" in screen.data("flags"))
        ann.post(f"{game.path}seats/{game.table.players[1].seat_id}/remove/")
        host.until(lambda screen: "Ben</bdi> was removed" in screen.regions["room"])
        with pytest.raises(ConnectionClosed):
            newcomer.until(lambda _: False)


@pytest.mark.parametrize("way_out", ["/accounts/logout/", "{table}leave/"])
def test_an_open_tab_stops_receiving_the_hand(site, way_out):
    game = TableDriver(3).rig()
    ann, ben = logged_in(site, "Ann", "Ben")
    with ben.socket(game.code) as tab:
        version = tab.screen.version
        ben.post(way_out.format(table=game.path))
        assert ann.post(f"{game.path}move/", move="draw", version=version).is_success
        with pytest.raises(ConnectionClosed):
            tab.until(lambda screen: screen.version > version)


def test_spectators_go_when_the_host_says_so(site):
    game = TableDriver().rig()
    (ann,) = logged_in(site, "Ann")
    with Visitor(site.url).socket(game.code) as spectator, ann.socket(game.code) as host:
        ann.post(f"{game.path}options/watchable/")
        with pytest.raises(ConnectionClosed):
            spectator.until(lambda _: False)
        host.until(lambda screen: "no spectators" in screen.regions["terms"])


def test_killing_the_server_mid_deal_loses_nothing(site):
    ann = Visitor(site.url).sign_up("Ann")
    code = ann.new_table(seats=3, length="deals", deals=1, clock=30)
    for level in ("hard", "easy"):
        ann.post(f"/t/{code}/bots/", level=level)
    ann.post(f"/t/{code}/ready/", cut="abc")

    def play(socket, until):
        made = []
        while (screen := socket.until(lambda screen: screen.phase != "watch")).phase != "finished":
            made.append(screen.next_move())
            version = screen.version
            socket.send(made[-1])
            socket.until(lambda screen, version=version: screen.version > version)
            if made[-1].startswith(until):
                break
        return made

    with ann.socket(code) as socket:
        before, hand = play(socket, until="discard"), socket.screen.hand
    site.kill()
    site.start()
    with ann.socket(code) as socket:
        assert socket.screen.hand == hand
        play(socket, until="the end")

    record = ann.get(f"/t/{code}/record.json").content
    assert verify(read_record(record)).winners
    assert ",".join(before) in ",".join(json.loads(record)["deals"][0]["moves"])
    assert "out of time" not in ann.get(f"/t/{code}/replay/").text
