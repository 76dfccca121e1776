"""What an open table does by itself: its share of the cut, its presence, and calling its player."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.engine.options import Length
from games.models import Seat
from games.models.terms import DAY
from games.services import absence, dealing, moderation, presence
from tests.harness.browser import DESKTOP, phone
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver

_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# As on Android, where only a service worker may notify.
_PHONE = """
    window.Notification = class { static permission = "granted"; constructor() { throw Error() } };
    ServiceWorkerRegistration.prototype.showNotification = async (title, { tag }) => {
        window.shown = [title, tag];
    };
    ServiceWorkerRegistration.prototype.getNotifications = async () => [
        { close: () => (window.shown = null) },
    ];
    document.hasFocus = () => false;
    localStorage["rummy:settings"] = JSON.stringify({ notify: true });
"""
_COUNT_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


@pytest.mark.slow
def test_a_deal_that_the_countdown_deals_is_verified(visitor):
    game = TableDriver(clock=120, length=Length(deals=2)).play_deal()
    ann = visitor(game.users[0])
    with ann.page.expect_response(f"**{game.path}cut/"):
        ann.visit(game.path)
    assert not game.table.players[0].ready
    dealing.deal_when_due(code=game.code, version=game.table.version, now=game.table.deadline)
    ann.sees_version(game.table.version)
    game.score()
    expect(ann.find("#result .proof")).to_contain_text("Shuffle verified")


@pytest.mark.slow
def test_a_slow_table_in_the_background_is_away_until_it_is_looked_at(visitor):
    game = TableDriver(clock=DAY).rig()
    ann, sockets = visitor(game.users[0]), []

    def keep_from_the_server(socket):
        """It would vouch for the seat once more, at any moment in the seconds after the close."""
        sockets.append("opened")
        socket.on_close(lambda *_: sockets.append("closed"))

    ann.page.route_web_socket("**/ws/**", keep_from_the_server)
    ann.page.clock.install(time=game.now)
    ann.page.clock.pause_at(game.now + timedelta(hours=1))
    ann.visit(game.path)
    wait_until(lambda: ann.state() and sockets == ["opened"], "the socket")
    ann.page.evaluate(_HIDE, True)
    wait_until(lambda: ann.state() and sockets == ["opened", "closed"], "the socket to close")
    presence.mark_away(now=timezone.now() + timedelta(minutes=1))
    game.pass_turn()
    ann.page.clock.run_for(5000)
    ann.sees_version(game.table.version)
    assert not game.table.players[0].online

    def is_asked_in_view(response):
        return "/poll/" in response.url and "page-hidden" not in response.request.headers

    with ann.page.expect_response(is_asked_in_view):
        ann.page.evaluate(_HIDE, False)
    assert Seat.objects.get(user=game.users[0]).online
    wait_until(lambda: ann.state() and sockets.count("opened") == 2, "a new socket")


@pytest.mark.slow
def test_the_service_worker_notifies_of_my_turn(visitor):
    game = TableDriver().rig()
    ben = visitor(game.users[1], device=DESKTOP | {"service_workers": "allow"})
    ben.context.add_init_script(_PHONE)
    ben.visit(game.path).sees_phase("watch")
    game.pass_turn()
    assert ben.page.wait_for_function("() => window.shown").json_value() == ["Your turn", game.path]
    game.pass_turn()
    ben.page.wait_for_function("() => !window.shown")


def test_the_screen_stays_awake_only_while_a_live_match_is_in_view(visitor):
    def holds(count):
        ann.page.wait_for_function("(count) => locks === count", arg=count)

    game, slow = TableDriver().rig(), TableDriver(clock=DAY).rig()
    ann = visitor(game.users[0])
    ann.context.add_init_script(_COUNT_LOCKS)
    ann.visit(slow.path)
    holds(0)
    ann.visit(game.path)
    holds(1)
    for hidden in (True, False):
        ann.page.evaluate(_HIDE, hidden)
        holds(int(not hidden))
    game.score(100, 0)
    holds(0)


def test_a_phone_at_six_seats_shows_that_my_partner_left_and_who_is_a_bot(visitor):
    game = TableDriver(5, bots=["easy"], game="samba").lead(0)
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    absence.leave(**game.by(3))
    expect(ann.find("#toast")).to_contain_text("Dev left the match")
    expect(ann.find("#plate-3 .status").get_by_text("left")).to_be_in_viewport(ratio=0.9)
    expect(ann.find("#plate-5 .status .icon")).to_be_in_viewport(ratio=0.9)


def test_a_page_with_no_socket_is_told_that_the_host_removed_me(visitor):
    game = TableDriver(2, size=3)
    ben = visitor(game.users[1])
    ben.page.route_web_socket("**/ws/**", lambda _: None)
    ben.visit(game.path)
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0))
    ben.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ben.find(".departure")).to_have_text("The host removed you from this table.")
