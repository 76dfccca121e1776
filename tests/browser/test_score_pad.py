"""Keeping score on a phone, with others following on theirs."""

import pytest
from playwright.sync_api import expect

from tests.harness.browser import ignore_lost_connections, phone
from tests.harness.pads import PadDriver
from tests.harness.page_checks import access_faults, contrast_faults
from tests.harness.tables import client_for, person

pytestmark = pytest.mark.slow


def totals(viewer):
    return viewer.find("#pad-board .total b")


def test_a_family_keeps_score_and_mends_a_slip_while_another_follows(visitor):
    gran = visitor(device=phone(360, 640)).visit("/")
    gran.press("#keep-score")
    gran.press(gran.page.get_by_label("Canasta", exact=True))
    expect(gran.page.get_by_label("Player 5")).to_be_hidden()
    for number, name in enumerate(("Gran", "Tom", "Mia", "Lu"), 1):
        gran.page.get_by_label(f"Player {number}").fill(name)
    expect(gran.find(".partners li")).to_have_text(["Gran + Mia", "Tom + Lu"])
    gran.press("#start-pad")
    gran.press("#share-pad")
    tom = visitor(device=phone()).visit(gran.find("#share-dialog input").input_value())
    gran.page.keyboard.press("Escape")

    ours, theirs = gran.find("[name=points1]"), gran.find("[name=points2]")
    ours.fill("5.500")
    gran.press("#save-deal")
    expect(theirs).to_be_focused()
    expect(gran.find(".errorlist")).to_contain_text("type 0")
    gran.press(gran.button("Minus, for Tom and Lu"))
    gran.page.keyboard.type("40")
    gran.press("#save-deal")
    expect(gran.find("#pad-headline")).to_have_text("Gran and Mia win the match")
    expect(gran.find("#pad-headline")).to_be_in_viewport()
    expect(totals(tom)).to_have_text(["5,500", "−40"])
    expect(tom.find("#pad-announcer")).to_contain_text("win the match")

    gran.press(gran.find("#deal-lines tbody td").first)
    expect(ours).to_have_value("5,500")
    ours.fill("550")
    gran.press("#save-deal")
    expect(totals(tom)).to_have_text(["550", "−40"])
    expect(gran.find("#save-deal")).to_have_text("Save deal 2")
    assert not [*access_faults(gran), *contrast_faults(gran), *access_faults(tom)]


def test_typing_outlasts_an_update_and_a_lost_connection(visitor):
    pad = PadDriver.start(client=client_for(person("Ann")), game="gin")
    ann = visitor(person("Ann"), device=phone()).visit(pad.path)
    pad.enter((10, 0))
    expect(ann.find("#save-deal")).to_have_text("Save deal 2")

    ann.find("[name=points2]").fill("25")
    pad.enter((0, 52))
    expect(totals(ann)).to_have_text(["10", "52"])
    ann.context.set_offline(True)
    expect(ann.find("#pad-offline")).to_be_visible()
    ann.press("#save-deal")
    expect(ann.find("#toast")).to_contain_text("can’t be reached")
    ann.context.set_offline(False)
    expect(ann.find("#pad-offline")).to_be_hidden()

    ann.press("#save-deal")
    expect(ann.find("#deal-form .notice")).to_contain_text("deal 2: Ann 0 · Ben 52")
    ann.press("#use-mine")
    expect(totals(ann)).to_have_text(["10", "25"])
    ignore_lost_connections(ann)
