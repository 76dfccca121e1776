"""Correcting a result on a phone, and the hall's screen with nobody touching it."""

from itertools import count, product

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tests.harness.browser import ignore_lost_connections, phone
from tests.harness.clubs import ClubDriver
from tests.harness.page_checks import CUT_OFF, access_faults
from tests.harness.results import finish_pads, night_on_real_cards

pytestmark = pytest.mark.slow

# The names that lie wholly inside a pane's window, and the size of their type.
IN_VIEW = """(pane) => {
    const frame = document.querySelector(`${pane} .window`).getBoundingClientRect();
    const isInside = ({left, right, bottom}) =>
        left >= frame.left - 1 && right <= frame.right + 1 && bottom <= frame.bottom + 1;
    return [...document.querySelectorAll(`${pane} li`)]
        .filter((line) => isInside(line.getBoundingClientRect()))
        .map((line) => [line.querySelector("bdi").textContent, getComputedStyle(line).fontSize]);
}"""


def test_an_organiser_corrects_a_result_and_undoes_it_in_german_on_a_small_phone(visitor):
    club = ClubDriver()
    night = night_on_real_cards(club, ["Ann", "Margarethe Winterbottom"], game="gin")
    night.start()
    finish_pads(club, count(20, 10).__next__)
    org = visitor(club.user("Org"), device=phone(360, 640) | {"locale": "de-DE"})
    org.visit(club.path + night.path)
    tabs = org.find(".club-tabs a").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1

    for name in ("Ergebnisse und Korrekturen", "Korrigieren"):
        with org.page.expect_navigation():
            org.press(org.page.get_by_role("link", name=name))
    org.page.get_by_role("textbox", name="Ann").fill("1.250")
    org.page.get_by_role("textbox", name="Margarethe").fill("abc")
    with org.page.expect_navigation():
        org.press(org.button("Korrektur speichern"))
    expect(org.page.get_by_role("textbox", name="Margarethe")).to_be_focused()
    assert not list(access_faults(org))
    org.page.keyboard.press("Control+A")
    org.page.keyboard.type("50")
    with org.page.expect_navigation():
        org.page.keyboard.press("Enter")
    assert night.standings()["Ann"] == (1, 1200)

    User.objects.filter(username="Org").update(preferences={"largePrint": True})
    for page in ("rounds/1/tables/1/correct/", "rounds/1/print/", "results/"):
        org.visit(club.path + night.path + page)
        assert not [*org.page.evaluate(CUT_OFF), *access_faults(org)], page
    with org.page.expect_navigation():
        org.press(org.find("#changes button"))
    assert abs(night.standings()["Ann"][1]) == 10


def test_the_halls_screen_shows_everyone_in_turn_and_says_when_it_is_cut_off(visitor):
    names = {" ".join(each) for each in product("ABCDEFGH", ("Lee", "Ek", "Wm" * 14, "Fox", "Ito"))}
    club = ClubDriver()
    night = night_on_real_cards(club, sorted(names), game="canasta", seats=4)
    hall = visitor(club.user("Org"), device={"viewport": {"width": 1920, "height": 1080}})
    hall.page.clock.install()
    hall.visit(f"{club.path}{night.path}hall/")
    night.start()
    finish_pads(club, count(0, 50).__next__, keep_playing=1)
    expect(hall.find("#hall > header")).to_contain_text("9 of 10")
    assert not list(access_faults(hall))

    # Once a poll has failed, no answer is still on its way to count as being in touch.
    with hall.page.expect_event("requestfailed"):
        hall.context.set_offline(True)
    hall.page.clock.pause_at(hall.page.evaluate("Date.now()") / 1000 + 3600)
    seen = {".by-name": {}, ".by-place": {}}
    for _ in range(5):
        for pane, shown in seen.items():
            shown.update(hall.page.evaluate(IN_VIEW, pane))
        hall.page.clock.run_for(8000)
    for shown in seen.values():
        assert set(shown) == names and min(float(size[:-2]) for size in shown.values()) > 34
    expect(hall.find("#out-of-touch")).to_be_visible()
    hall.context.set_offline(False)
    hall.page.clock.resume()
    expect(hall.find("#out-of-touch")).to_be_hidden()
    ignore_lost_connections(hall)
