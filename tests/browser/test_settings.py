"""The theme, the felt, the card back and the bots' speed, as a player chooses them."""

import pytest
from playwright.sync_api import expect

from tests.harness.browser import DESKTOP, phone
from tests.harness.page_checks import access_faults
from tests.harness.tables import TableDriver, guest, person

pytestmark = pytest.mark.site(RUMMY_BOT_DELAY=60)

LIGHT_PAPER, DARK_PAPER = "rgb(246, 239, 226)", "rgb(21, 25, 24)"
BLUE_FELT = "rgb(38, 75, 115)"


def choice(viewer, group, name):
    return viewer.page.get_by_role("group", name=group).get_by_role("radio", name=name)


def sees_paper(viewer, colour, scheme):
    expect(viewer.find("body")).to_have_css("background-color", colour)
    expect(viewer.find("html")).to_have_css("color-scheme", scheme)
    expect(viewer.find("meta[name=theme-color]")).to_have_attribute("content", colour)


def without_modules(viewer):
    """Leaves only what runs before the first paint."""
    viewer.page.route("**/site.js", lambda route: route.fulfill(content_type="text/javascript"))
    return viewer


def test_the_theme_follows_the_device_until_one_is_chosen_and_prints_light(visitor):
    gran = without_modules(visitor(device={**DESKTOP, "color_scheme": "dark"})).visit("/fair/")
    sees_paper(gran, DARK_PAPER, "dark")
    gran.page.emulate_media(media="print")
    expect(gran.find("body")).to_have_css("background-color", LIGHT_PAPER)
    gran.page.emulate_media(media="screen", color_scheme="light")
    sees_paper(gran, LIGHT_PAPER, "light only")

    gran.page.unroute_all()
    expect(choice(gran.visit("/fair/"), "Theme", "Automatic")).to_be_checked()
    choice(gran, "Theme", "Dark").check()
    sees_paper(gran, DARK_PAPER, "dark")
    sees_paper(gran.visit("/offline/"), DARK_PAPER, "dark")

    gran.page.emulate_media(color_scheme="dark")
    choice(gran.visit("/fair/"), "Theme", "Light").check()
    sees_paper(gran, LIGHT_PAPER, "light only")


@pytest.mark.slow
def test_a_felt_and_a_back_apply_at_once_and_follow_a_member_to_a_replay(visitor):
    game = TableDriver(1, bots=["easy"]).score(0, 5).lead(0)
    ann = visitor(person("Ann"), device=phone(360, 640)).visit(game.path)
    ann.press("[data-open=menu-dialog]")
    ann.press("#menu-dialog [data-open=settings-dialog]")
    for group, name in (("Felt", "Blue"), ("Card back", "Stars")):
        with ann.page.expect_response("**/accounts/settings/"):
            ann.press(choice(ann, group, name))
    expect(ann.find(".board")).to_have_css("background-color", BLUE_FELT)
    assert "backs/stars.svg" in back_of(ann.find("#stock .back"))
    assert "backs/sun.svg" in back_of(ann.find(".swatch [data-back=sun]"))
    assert not list(access_faults(ann))

    tablet = without_modules(visitor(person("Ann"))).visit(f"{game.path}replay/")
    expect(tablet.find(".viewer")).to_have_css("background-color", BLUE_FELT)
    assert "backs/stars.svg" in back_of(tablet.find(".viewer .back").first)


def back_of(card):
    return card.evaluate("(card) => getComputedStyle(card).backgroundImage")


@pytest.mark.slow
def test_two_people_see_whose_speed_holds_and_a_lost_choice_is_put_back(visitor):
    game = TableDriver(users=[person("Ann"), guest("Gus")], bots=["easy"]).lead(0)
    ann, gus = (visitor(user).visit(game.path) for user in game.users)
    for each in (ann, gus):
        each.press(each.button("Settings"))
    choice(gus, "Bots’ speed", "Normal").press("ArrowLeft")
    expect(ann.find("#bot-speed")).to_contain_text("Now: Slow.")
    expect(gus.find("#bot-speed")).to_contain_text("Now: Slow.")
    expect(choice(gus, "Bots’ speed", "Slow")).to_be_focused()

    ann.page.route("**/bot-speed/", lambda route: route.abort())
    ann.press(choice(ann, "Bots’ speed", "Quick"))
    expect(ann.find("#toast")).not_to_be_empty()
    expect(choice(ann, "Bots’ speed", "Normal")).to_be_checked()
    ann.errors[:] = [
        error for error in ann.errors if "ERR_FAILED" not in error and "htmx:" not in error
    ]
