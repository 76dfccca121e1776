"""News that replaces part of a page neither scrolls it nor swallows a click."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.browser import DESKTOP, phone
from tests.harness.clubs import ClubDriver
from tests.harness.door import DoorDriver
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

GUESTS = ("Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo")
SMALL_PHONE = phone(360, 480)
# Focuses the control, with the top of its region scrolled out of sight.
SCROLL_TO = """async (control) => {
    control.focus();
    control.scrollIntoView({ block: "start" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def at_the_door(visitor, **options):
    club = ClubDriver(guests=GUESTS)
    night = club.night("Ann")
    org = visitor(club.user("Org"), **options).visit(f"{club.path}{night.path}door/")
    return org, DoorDriver(night)


def test_a_tick_leaves_the_door_list_where_it_was(visitor):
    org, _door = at_the_door(visitor, device=SMALL_PHONE)
    org.press('[data-name="Ben"] [name=here]')
    expect(org.find("#here-count")).to_have_text("Ticked in: 1")
    box = org.find('[data-name="Eve"] [name=here]')
    box.evaluate(SCROLL_TO)
    place = box.bounding_box()
    org.press(box)
    expect(org.find("#here-count")).to_have_text("Ticked in: 2")
    assert box.bounding_box() == place


def test_a_new_table_leaves_the_lobby_where_it_was(visitor):
    TableDriver(1, size=2)
    ann = visitor(person("Ann"), device=SMALL_PHONE).visit("/")
    ann.find("#lists a").nth(1).evaluate(SCROLL_TO)
    scrolled = ann.page.evaluate("scrollY")
    TableDriver(1, size=2, name="Sunday")
    ann.page.evaluate("htmx.trigger('body', 'news')")
    expect(ann.find("#lists")).to_contain_text("Sunday")
    assert ann.page.evaluate("scrollY") == scrolled


def test_rules_that_are_said_back_late_leave_the_button_where_it_was(visitor):
    ann, held = visitor(person("Ann"), device=phone(390, 664)).visit("/tables/new/"), []
    ann.page.route(re.compile("scoring="), lambda route: held.append(route))
    ann.press(ann.page.get_by_text("Rommé style"))
    create = ann.button("Create table")
    create.evaluate(SCROLL_TO)
    place = create.bounding_box()
    ann.wait_for_requests(held)
    held[0].continue_()
    expect(ann.find("#said-back")).to_contain_text("Two packs, and 6 wild jokers")
    assert create.bounding_box() == pytest.approx(place, abs=1)


def test_news_waits_for_the_end_of_a_click(visitor):
    org, door = at_the_door(visitor)
    org.find('[data-name="Ben"] [name=here]').hover()
    org.page.mouse.down()
    door.tick("Cat")
    org.page.evaluate(
        """() => new Promise((done) => {
            htmx.on("htmx:afterRequest", ({ detail }) => detail.xhr.status === 200 && done());
            htmx.trigger("#running", "refresh");
        })"""
    )
    org.page.mouse.up()
    expect(org.find("#here-count")).to_have_text("Ticked in: 2")
    assert door.ticked() == ["Ben", "Cat"]


def test_a_click_counts_when_news_replaces_its_button_at_the_table(visitor):
    game = TableDriver(3)
    game.score(10, 0, 0)
    ann = visitor(game.users[0]).visit(game.path)
    ann.find("#next-deal").hover()
    pressed = ann.find("#next-deal").element_handle()
    ann.page.mouse.down()
    game.client(1).post(f"{game.path}ready/")
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    pressed.wait_for_element_state("hidden")
    ann.page.mouse.up()
    expect(ann.find("#next-deal")).to_have_count(0)
    assert [player.ready for player in game.table.players] == [True, True, False]


@pytest.mark.parametrize("device", [SMALL_PHONE, DESKTOP], ids=["finger", "mouse"])
def test_the_harness_follows_a_control_that_moves_as_it_is_pressed(visitor, device):
    ann = visitor(person("Ann"), device=device).visit("/tables/new/")
    two = ann.find('[name="seats"][value="2"]')
    two.evaluate(
        "(two) => two.onpointerdown = () => void (two.closest('#seats').style.marginTop = '90px')"
    )
    ann.press(two)
    expect(two).to_be_checked()
