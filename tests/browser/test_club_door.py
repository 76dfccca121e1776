"""An organiser's phone at the door and on the seating, beside a second organiser's."""

import pytest
from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.clubs import ClubDriver
from tests.harness.door import DoorDriver
from tests.harness.page_checks import access_faults, contrast_faults

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

GUESTS = ("Ann", "Ben", "Cat", "Dan", "Émile", "Fay")
# A toast is soon gone.
NOTE_TOASTS = """() => {
    const box = document.querySelector("#toast");
    window.toasts = [];
    const note = () => box.textContent && toasts.push(box.textContent);
    new MutationObserver(note).observe(box, { childList: true });
}"""


def faults_of(viewer):
    return [*access_faults(viewer), *contrast_faults(viewer, felts=("green",))]


def test_ticks_and_swaps_by_tap_are_what_starts(visitor):
    club = ClubDriver(guests=GUESTS)
    door = DoorDriver(club.night("Ann", game="canasta", seats=4))
    org = visitor(club.user("Org"), device=phone(360, 640)).visit(club.path)
    org.press(org.link("Door"))

    name = org.page.get_by_label("Find a member")
    name.fill("emi")
    name.press("Enter")
    expect(org.find("[data-name]:visible")).to_have_text(["Émile"])
    org.page.evaluate(NOTE_TOASTS)
    name.fill("Zoe")
    name.press("Enter")
    expect(org.find("[data-name]:visible")).to_have_count(8)
    assert org.page.evaluate("toasts") == ["Zoe is added and ticked in."]
    for each in (*GUESTS, "Org"):
        org.press(f'[data-name="{each}"] [name=here]')
    expect(org.find("#here-count")).to_have_text("Ticked in: 8")
    org.page.get_by_label("Choose a member").select_option(label="Fay")
    org.press(org.button("Needs real cards"))
    expect(org.find('[data-name="Fay"]')).to_contain_text("No device")
    org.press(org.find("button", has_text="Has one again"))
    expect(org.find('[data-name="Fay"]')).not_to_contain_text("No device")
    assert not faults_of(org)

    org.press(org.link("See the seating"))
    org.page.get_by_label("One partner").select_option(label="Ann")
    org.page.get_by_label("The other").select_option(label="Zoe")
    org.press(org.button("Keep together"))
    expect(org.find(".sitter", has_text="Fixed partner")).to_have_count(2)

    # The other organiser's change arrives between the two taps.
    seen = door.preview()
    one, other = next(n for n in seen.tables[0] if n not in ("Ann", "Zoe")), seen.tables[1][0]
    org.press(org.find(".sitter", has_text=one))
    door.cards(2)
    expect(org.find("#real-2")).to_be_checked()
    expect(org.find(".sitter[aria-pressed=true]")).to_contain_text(one)
    assert not faults_of(org)
    org.press(org.find(".sitter", has_text=other))
    expect(org.find(".seating section").last).to_contain_text(one)
    org.press("#real-2")
    expect(org.find("#real-2")).not_to_have_attribute("checked", "")

    seen = door.preview()
    club.row.members.update(seen_at=None)
    org.press("#start-round")
    org.press(org.button("Start anyway"))
    expect(org.find("main > .notice")).to_have_text("Round 1 has started.")
    assert door.seated() == (seen.tables, [1]) and seen.table_of(other) == 1
