from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.engine.options import Length
from games.models import Move, Seat
from tests.harness.browser import ignore_lost_connections
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.gestures import in_an_instant
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver


def test_a_double_click_draws_one_card_and_shows_no_error(visitor):
    game = TableDriver().rig()
    ann = visitor(game.users[0]).visit(game.path)
    with in_an_instant(ann):
        ann.find("#stock").dblclick(delay=40)
    ann.sees_phase("discard")
    assert Move.objects.count() == 1
    expect(ann.find("#advice")).to_be_empty()


def test_a_move_is_pending_at_once_and_an_older_update_never_wins(visitor):
    game = TableDriver().rig()
    ann, held_back, routes = visitor(game.users[0]), [], []

    def relay(route):
        server = route.connect_to_server()
        server.on_message(lambda message: (held_back.append(message), route.send(message)))
        route.on_message(lambda message: routes.append((route, server, message)))

    ann.page.route_web_socket("**/ws/**", relay)
    ann.visit(game.path)
    wait_until(lambda: ann.state() and held_back, "the socket")
    ann.find("#stock").click()
    expect(ann.find("#stock.pending")).to_be_visible()
    route, server, message = routes[0]
    server.send(message)
    ann.sees_phase("discard")

    route.send(held_back[0])
    route.send('<span id="advice">That was all.</span>')
    expect(ann.find("#advice")).to_have_text("That was all.")
    assert (ann.state()["phase"], len(ann.hand)) == ("discard", 11)


@pytest.mark.slow
def test_a_move_made_while_my_page_loads_is_shown(visitor):
    game = TableDriver().rig()
    ann, ben = visitor(game.users[0]).visit(game.path), visitor(game.users[1])

    def move_meanwhile(route):
        ann.play("draw")
        route.continue_()

    ben.page.route("**/main.js", move_meanwhile)
    ben.visit(game.path).sees_version(ann.state()["version"])
    expect(ben.find("#moves")).to_contain_text("Ann drew")


@pytest.mark.slow
def test_two_tabs_stay_current_and_closing_one_is_not_going_away(visitor):
    game = TableDriver().rig()
    laptop, tablet = (visitor(game.users[0]).visit(game.path) for _ in range(2))
    laptop.play("draw")
    tablet.sees_phase("discard")
    # With no polls, only the remaining socket can vouch for the seat.
    tablet.page.route("**/poll/**", lambda route: route.fulfill(status=204))
    laptop.page.close()
    closed_at = timezone.now()
    seat = Seat.objects.filter(user=game.users[0])
    wait_until(seat.filter(seen_at__gt=closed_at, online=True).exists, "the seat to be vouched for")


def test_the_page_outlasts_a_restart_and_fires_no_click_late(visitor, site):
    game = TableDriver().rig()
    ann = visitor(game.users[0]).visit(game.path)
    ann.play("draw")
    ann.page.evaluate("window.neverReloaded = true")
    site.kill()
    expect(ann.find("#offline")).to_be_visible()
    ann.select(ann.hand[-1])
    ann.button("Discard").click()
    expect(ann.find("#advice")).to_contain_text("Reconnecting")

    site.start()
    expect(ann.find("#offline")).to_be_hidden()
    assert Move.objects.count() == 1 and ann.page.evaluate("window.neverReloaded")
    with ann.moving():
        ann.press(ann.button("Discard"))
    ignore_lost_connections(ann)


@pytest.mark.slow
def test_a_phone_that_slept_catches_up(visitor):
    game = TableDriver().rig(stock="KD")
    ann, ben = visitor(game.users[0]).visit(game.path), visitor(game.users[1])
    # A socket that looks open and carries nothing, as after a sleep.
    ben.page.route_web_socket("**/ws/**", lambda _: None)
    ben.visit(game.path).context.set_offline(True)
    expect(ben.find("#offline")).to_be_visible()
    ann.play("draw", "discard KD")
    ben.context.set_offline(False)
    ben.sees_phase("draw")
    expect(ben.find("#offline")).to_be_hidden()
    ignore_lost_connections(ben)


@pytest.mark.slow
@pytest.mark.parametrize("is_lost", [lambda message: "pong" not in message, lambda _: True])
def test_a_lost_push_is_made_up_for(visitor, is_lost):
    game = TableDriver().rig()
    ann, ben, passed = visitor(game.users[0]).visit(game.path), visitor(game.users[1]), []

    def relay(route):
        def pass_on(message):
            if not (passed and is_lost(message)):
                route.send(message)
            passed.append(message)

        route.connect_to_server().on_message(pass_on)

    ben.page.clock.install()
    ben.page.route_web_socket("**/ws/**", relay)
    ben.visit(game.path)
    wait_until(lambda: ben.state() and passed, "the socket")
    ann.play("draw")
    wait_until(lambda: ben.page.clock.fast_forward(4000) or len(passed) > 2, "a ping's answer")
    ben.page.clock.fast_forward(4000)
    expect(ben.find("#moves")).to_contain_text("Ann drew")


def test_play_goes_on_where_sockets_are_blocked(visitor):
    game = TableDriver(length=Length(deals=1)).rig(WINNING_HAND, stock="KD")
    ann, ben = people = [visitor(user) for user in game.users]
    for person in people:
        person.page.route_web_socket("**/ws/**", lambda route: route.close())
        person.visit(game.path)
    ann.play(*WINNING_TURN)
    expect(ben.find("#result")).to_contain_text("Ann won")


def test_the_clock_ring_is_right_on_a_device_with_the_wrong_time(visitor):
    game = TableDriver(clock=120).rig()
    ann = visitor(game.users[0])
    ann.page.clock.set_system_time(timezone.now() - timedelta(hours=5))
    expect(ann.visit(game.path).find(".tray .ring")).to_be_visible()
    most = (game.table.deadline - timezone.now()).total_seconds()
    assert abs(int(ann.find(".ring").inner_text()) - most) < 30
