"""A slip of the finger, or of the network, costs nothing and is not passed over in silence."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.background import ticker
from games.engine.options import Length
from games.models import ChatLine, Move
from tests.harness.browser import phone
from tests.harness.gestures import double_tap, swipe
from tests.harness.tables import TableDriver, guest, person

HAND = "3C 4C 5C 6C 7C 8C 2D 9H QD KS"


def on_a_phone(visitor, game, seat=0, size=(360, 640)):
    return visitor(game.users[seat], device=phone(*size)).visit(game.path)


def stored():
    return list(Move.objects.values_list("text", flat=True))


def expected_failures(person):
    person.errors[:] = [e for e in person.errors if not re.search("net::|htmx:|WebSocket", e)]


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_a_dragged_meld_is_not_discarded_and_lands_anywhere_on_the_felt(visitor, size):
    ann = on_a_phone(visitor, TableDriver(4).rig("6C 7C 8C").move("draw"), size=size)
    ann.select("6C 7C 8C")
    swipe(ann, ann.card("6C"), ann.find("#discard"))
    expect(ann.find("#advice")).to_contain_text("exactly one card")
    with ann.moving():
        swipe(ann, ann.card("6C"), ann.find("#piles"), at=(4, 4))
    assert stored() == ["draw", "meld 6C 7C 8C"]


def test_a_double_tap_acts_once(visitor):
    room = TableDriver(4, size=6)
    ann = on_a_phone(visitor, room)
    people = ann.find(".roster li:not(.free)")
    double_tap(ann, ann.button("Remove Ben"), lambda: expect(people).to_have_count(3))
    double_tap(ann, ann.button("Add a bot: easy"), lambda: expect(people).to_have_count(4))

    game = TableDriver().rig(HAND, discard="KC")
    ann.visit(game.path).select("QD")
    double_tap(ann, ann.find("#discard"), lambda: ann.sees_version(2))
    ann.select("QD 3C 4C 5C")
    double_tap(ann, ann.button("Meld"), lambda: ann.sees_version(3))
    ann.select("6C")
    double_tap(ann, ann.find(".felt .meld"), lambda: ann.sees_version(4))
    double_tap(ann, ann.button("Undo"), lambda: ann.sees_version(5))
    expect(ann.find("#advice")).to_be_empty()

    ann.press(ann.button("Chat"))
    lines = ann.find("#chat-lines .mine")
    double_tap(ann, ann.button("Nice!"), lambda: expect(lines).to_have_count(1))
    ann.press(ann.button("Oops!"))
    expect(lines.last).to_contain_text("Oops!")
    assert stored() == ["take", "meld 3C 4C 5C", "layoff 6C 1", "undo"]
    assert ChatLine.objects.count() == 2
    assert [player.name for player in room.table.players] == ["Ann", "North", "Cat", "Dev"]


@pytest.mark.parametrize("pick", ["draw", "take"])
def test_a_card_selected_before_the_draw_goes_on_the_lit_pile(visitor, pick):
    game = TableDriver().rig(HAND, discard="KC")
    ann = visitor(game.users[0])
    ann.page.clock.install()
    ann.visit(game.path).select("QD")
    ann.play(pick)
    ann.page.clock.fast_forward(2000)
    with ann.moving():
        ann.press("#discard.accepts")
    assert stored() == [pick, "discard QD"]


def test_two_cards_laid_off_together_come_back_together_to_their_places(visitor):
    game = TableDriver().rig(HAND).move("draw", "meld 3C 4C 5C")
    ann = visitor(game.users[0]).visit(game.path)
    ann.card("7C").press("Shift+ArrowRight")
    before = ann.hand
    ann.select("6C 7C")
    with ann.moving():
        ann.press(".meld.accepts")
    ann.page.reload()
    ann.play("undo")
    assert ann.hand == before
    assert stored()[2:] == ["layoff 6C 1", "layoff 7C 1", "undo", "undo"]


def test_a_discard_lost_in_a_stall_and_a_button_out_of_turn_get_a_reason(visitor):
    game = TableDriver().rig(HAND).move("draw")
    ann, ben = visitor(game.users[0]), visitor(game.users[1]).visit(game.path)
    for button in ("Undo", "Hint"):
        ben.select(ben.hand[0])
        ben.button(button).click(force=True)
        expect(ben.find("#advice")).to_contain_text("not your turn")

    ann.page.clock.install()
    ann.page.route_web_socket("**/ws/**", lambda _: None)
    ann.visit(game.path).select("KS")
    ann.page.route("**/move/", lambda _: None)
    ann.page.route("**/poll/**", lambda route: route.abort())
    ann.button("Discard").click()
    ann.page.clock.fast_forward(5000)
    expect(ann.find("#offline")).to_be_visible()
    ann.page.unroute("**/poll/**")
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.find("#offline")).to_be_hidden()
    expect(ann.find("#advice.refusal")).to_be_visible()
    expected_failures(ann)


def test_a_first_timeout_is_told_on_a_phone(visitor):
    game = TableDriver(clock=30).rig()
    ticker.tick(lambda: game.now + timedelta(seconds=30))
    expect(on_a_phone(visitor, game).find("#alerts p")).to_contain_text("Your time ran out")


def test_a_switch_goes_back_when_its_request_fails(visitor):
    game = TableDriver().rig()
    ann = visitor(game.users[0]).visit(game.path)
    ann.page.route("**/options/**", lambda route: route.abort())
    ann.button("Settings").click()
    switch = ann.page.get_by_label("Anyone with the link can watch")
    switch.click()
    expect(ann.find("#toast")).to_contain_text("can’t be reached")
    expect(switch).to_be_checked()
    expected_failures(ann)


def test_a_choice_that_overtakes_another_is_no_failure(visitor):
    ann, held = visitor(person("Ann")).visit("/tables/new/"), []
    ann.page.route("**/tables/new/?game=canasta*", lambda route: held.append(route))
    ann.page.get_by_label("Canasta", exact=True).check()
    ann.wait_for_requests(held)
    ann.page.get_by_label("Gin", exact=True).check()
    assert ann.find("#toast").text_content() == ""
    expect(ann.find("#house-rules")).to_contain_text("Big gin")
    held[0].abort()


def test_a_form_ignores_an_unused_field_and_shows_its_error(visitor):
    ann = visitor(person("Ann"), device=phone(360, 640)).visit("/tables/new/")
    ann.page.get_by_label("Target score").fill("5")
    ann.page.get_by_label("A number of deals").check()
    ann.page.get_by_text("Clock, hints").click()
    ann.page.get_by_label("Rated match").check()
    ann.page.get_by_label("No clock").check()
    ann.button("Create table").click()
    expect(ann.find(".errorlist")).to_have_text("A rated match needs a turn clock.")
    expect(ann.find(".errorlist")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_label("Rated match")).to_be_focused()


@pytest.mark.slow
def test_a_mute_follows_the_seat_to_another_browser(visitor):
    game = TableDriver(users=[person("Ann"), guest("Gus")]).rig()
    ann = visitor(game.users[0]).visit(game.path)
    ann.button("Settings").click()
    ann.page.get_by_label("Mute Gus").check()
    ann.button("Give seat back to Gus").click()
    gus = visitor().visit(ann.page.get_by_label("Seat link").input_value())
    gus.button("Take my seat").click()
    expect(gus.page.get_by_text("A bot finishes this deal for you")).to_be_visible()
    gus.button("Nice!").click()
    expect(ann.find("#chat-lines [data-speaker]")).to_be_attached()
    expect(ann.find("#chat-lines [data-speaker]")).to_be_hidden()
    expect(ann.page.get_by_label("Mute Gus")).to_be_checked()


def test_the_bar_names_the_result_that_is_open(visitor):
    game = TableDriver(length=Length(deals=3)).win_deal().rig()
    ann = visitor(game.users[0]).visit(game.path)
    ann.find("#scores").get_by_role("link", name="Deal 1").click()
    expect(ann.find("#result-title")).to_have_text("Result of deal 1")
    expect(ann.find("#table > span")).to_be_hidden()
