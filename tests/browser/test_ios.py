"""Two ways in which iOS differs from every browser that the tests can run."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.clubs import ClubDriver
from tests.harness.server import ROOT
from tests.harness.tables import TableDriver, person

SUITS = "♠♣♥♦"
# Unicode's blocks of arrows, shapes and symbols, which hold the signs that are also emoji.
SYMBOL = re.compile("[\u203c-\u2bff](?!\ufe0e|\\\\FE0E)")
NEVER_EMOJI = "←↑→↓⇄−⊘□▾★✓♤♧♡♢\u2068\u2069"
SOURCES = ("accounts", "clubs", "games", "pads", "rummy_site", "static", "templates")

WITH_SUITS = f"//body//*[text()[translate(., '{SUITS}', '') != .]]"
# A tap becomes a click only on a control, or under an element of the body that listens for one.
CLICKS_AS_ON_IOS = """
const listening = new WeakSet();
const listen = EventTarget.prototype.addEventListener;
Element.prototype.addEventListener = function (type, ...rest) {
    if (type === "click" && !this.matches("html, body")) listening.add(this);
    listen.call(this, type, ...rest);
};
const isClickable = (each) => listening.has(each) || each.matches?.("a, button, input, summary");
const drop = (event) => event.composedPath().some(isClickable) || event.stopPropagation();
addEventListener("click", drop, { capture: true });
"""


def test_every_sign_that_could_be_an_emoji_is_a_suit_or_is_marked_as_text():
    kinds = (".py", ".html", ".js", ".css", ".po")
    files = [file for top in SOURCES for file in (ROOT / top).rglob("*") if file.suffix in kinds]
    signs = {sign for file in files for sign in SYMBOL.findall(file.read_text(encoding="utf-8"))}
    assert signs - set(NEVER_EMOJI) == set(SUITS)


def test_no_style_takes_the_suits_font_away():
    styles = "".join(
        file.read_text(encoding="utf-8") for file in (ROOT / "static/css").rglob("*.css")
    )
    fonts = re.findall(r"\bfont(?:-family)?: ([^,;]+)", styles)
    assert set(fonts) == {"Suits", "inherit"}


def fonts_of_suits(viewer):
    """Of each element that shows a suit sign, whether the site's own font draws any of it."""
    viewer.page.evaluate("document.body.offsetWidth && document.fonts.ready.then(() => {})")
    shown = viewer.find(f"xpath={WITH_SUITS}").filter(visible=True)
    shown.evaluate_all("(all) => all.forEach((each) => each.classList.add('with-suits'))")
    tools = viewer.context.new_cdp_session(viewer.page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": ".with-suits"})
    for node in nodes["nodeIds"]:
        fonts = tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        yield any(font["isCustomFont"] for font in fonts)


@pytest.mark.slow
def test_suits_come_from_our_font_and_taps_on_plain_elements_arrive(visitor):
    game = TableDriver().rig("5H 6H 7H", discard="9S")
    ann = visitor(person("Ann"), device=phone())
    ann.context.add_init_script(CLICKS_AS_ON_IOS)
    for path in ("/rules/conquian/", ClubDriver("Ann").path):
        assert set(fonts_of_suits(ann.visit(path))) == {True}
    ann.press(".account summary")
    ann.press(".crest")
    expect(ann.find(".account .panel")).to_be_hidden()

    assert set(fonts_of_suits(ann.visit(game.path))) == {True}
    ann.play("draw")
    ann.select("5H 6H 7H")
    with ann.moving():
        ann.press("#melds-0.accepts")
    ann.press(ann.button("Menu"))
    ann.page.touchscreen.tap(3, 3)
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
