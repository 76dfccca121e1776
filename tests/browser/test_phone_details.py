"""How a small phone's room is shared out."""

from itertools import product

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from tests.harness.browser import phone
from tests.harness.clubs import ClubDriver
from tests.harness.crowded_tables import LONG_NAMES, crowded_sides, show_position
from tests.harness.decks import stacked_pack
from tests.harness.page_checks import FAULTS
from tests.harness.tables import TableDriver, person

ONE_ROW = 88
SET_LARGE_PRINT = '(on) => document.documentElement.classList.toggle("large-print", on)'


def gap(viewer, upper, lower):
    above, below = (viewer.find(each).bounding_box() for each in (upper, lower))
    return below["y"] - above["y"] - above["height"]


@pytest.mark.slow
def test_the_masthead_is_one_row_and_a_menu_in_every_language(visitor):
    for user in (None, person(LONG_NAMES[0])):
        viewer = visitor(user, device=phone(360, 640)).visit("/rules/")
        expect(viewer.find(".too-old")).to_be_hidden()
        for language in ("Español", "Deutsch", "English"):
            with viewer.page.expect_navigation():
                viewer.press(viewer.button(language))
            for is_large, width in product((True, False), (768, 1024, 1180, 1280, 360)):
                viewer.page.evaluate(SET_LARGE_PRINT, is_large)
                viewer.resize(width, 640)
                case = language, is_large, width
                assert viewer.find(".masthead").bounding_box()["height"] < ONE_ROW, case
                assert viewer.page.evaluate("document.documentElement.scrollWidth") == width, case
        viewer.press(viewer.find(".masthead summary", has_text="Menu"))
        expect(viewer.link("My account" if user else "Log in")).to_be_in_viewport()
        viewer.press(viewer.link("Ratings"))
        viewer.page.wait_for_url("**/leaderboard/")


def test_a_nights_buttons_hold_their_german_words(visitor):
    club = ClubDriver("Ann", "Ben", "Cat")
    club.night("Org", "Ann", "Ben", "Cat", seats=2).start()
    ann = visitor(person("Ann"), device=phone(360, 640)).visit(club.path)
    with ann.page.expect_navigation():
        ann.press(ann.button("Deutsch"))
    button = ann.find(".club-tables .button")
    expect(button).to_contain_text("Zuschauen")
    assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")


@pytest.mark.slow
def test_canastas_felt_makes_room_for_a_first_meld_and_previews_a_tile(visitor):
    game = TableDriver(4, game="canasta", length=Length(deals=3))
    hand = "AH AD AS AC AC 9C 9S 6C 6D 6H 3S"
    game.rig_deck(stacked_pack(game.table.terms, [hand], discard="4S", stock="5D")).move("draw")
    ann = visitor(game.users[0], device=phone(360, 600)).visit(game.path)
    expect(ann.find("#table > span")).to_have_text("Canasta · Deal 1 of 3")
    ann.press('#hand .of-a-rank:has([data-card^="6"])')
    ann.press("#aside")
    expect(ann.find("#gauge-now")).to_have_text("15")
    assert gap(ann, "#stock", ".ours") >= 6

    game.move("meld AH AD AS")
    tile = ann.visit(game.path).find(".ours .meld small")
    for label in ("3 + 2", "3 of 7"):
        ann.press('#hand .of-a-rank:has([data-card^="A"])')
        expect(tile).to_have_text(label)


@pytest.mark.slow
def test_a_folded_rival_is_high_enough_to_tap_on_any_phone(visitor):
    game, deal = crowded_sides("samba", 6)
    player = show_position(visitor(game.users[0], device=phone(360, 640)), game, deal)
    for height in range(640, 760, 20):
        player.resize(360, height)
        assert player.page.evaluate(FAULTS) == []
        folded = player.find(".rival .unfold:visible").all()
        assert min(each.bounding_box()["height"] for each in folded) >= 44
