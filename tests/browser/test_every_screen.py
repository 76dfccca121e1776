"""Fit, accessibility and weight."""

import sys

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.models import Rating
from games.services import chat
from tests.harness.browser import DESKTOP, phone
from tests.harness.crowded_tables import crowded_table
from tests.harness.page_checks import FAULTS, access_faults, faults_on_every_screen
from tests.harness.tables import TableDriver, guest, person


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_a_table_full_of_melds_or_a_full_hand_fits_every_screen(visitor, players):
    game = crowded_table(players)
    full_hand = TableDriver(users=game.users).rig().move("draw")
    viewer, faults = visitor(game.users[0]), []
    for path in (game.path, full_hand.path):
        faults += faults_on_every_screen(viewer.visit(path))
    if players in (2, 6):
        faults += faults_on_every_screen(viewer.visit(game.pass_turn().path))
        faults += faults_on_every_screen(visitor().visit(game.path))
    assert faults == []


def test_the_layout_check_and_axe_can_fail(visitor):
    game = crowded_table(4)
    viewer = visitor(game.users[0]).visit(game.path)
    for selector, style, fault in [
        ("#plate-1 .counts", "font-size: 40px", "text spills from counts"),
        ("#plate-0 .plate", "translate: 260px", "plate on-turn overlaps meld"),
        (".plate bdi, .plate .short-name", "width: 40px", "names look alike"),
        ("#plate-3 bdi", "width: 40px", "names are too short"),
    ]:
        restyle = "(all, style) => all.forEach((each) => (each.style.cssText = style))"
        viewer.find(selector).evaluate_all(restyle, style)
        assert fault in " ".join(viewer.page.evaluate(FAULTS))
        viewer.find(selector).evaluate_all(restyle, "")
    viewer.find("#sort").evaluate("(button) => button.replaceWith(new Image(50, 50))")
    assert "image-alt" in " ".join(access_faults(viewer))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes its fonts from fontconfig.")
def test_pages_are_measured_in_dejavu_sans(browser):
    page = browser.new_page()
    page.set_content('<p style="font-family: Inter, system-ui">Rummy</p>')
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    text = tools.send("DOM.querySelector", {"nodeId": root, "selector": "p"})
    fonts = tools.send("CSS.getPlatformFontsForNode", text)["fonts"]
    page.close()
    assert [font["familyName"] for font in fonts] == ["DejaVu Sans"]


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, phone(360, 640)], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, device):
    finished = TableDriver(length=Length(deals=1), rated=True, clock=60)
    finished.rig("AH 2H 3H 7C 7D 7S 9S TS JS QS").pass_turn().play_match()
    Rating.objects.update(provisional=False)
    between = TableDriver(length=Length(deals=2)).win_deal()
    playing = TableDriver(users=[person("Ann"), guest("Gus")], bots=["hard"], clock=120).rig(
        "5H 6H 7H 8H"
    )
    playing.move("draw", "meld 5H 6H 7H")
    chat.say(text="Hello", **playing.by(1))
    waiting = TableDriver(size=4, public=True)
    ann, stranger, found = visitor(person("Ann"), device=device), visitor(device=device), []

    def check(viewer):
        found.extend(access_faults(viewer))

    public = ["/rules/", "/fair/", "/accounts/signup/", "/accounts/login/", "/accounts/reset/"]
    public += ["/which-game/", "/pads/new/"]
    for path in ("/", *public, "/tables/new/", waiting.path, playing.path, "/no-such-page/"):
        check(stranger.visit(path))
    stranger.errors[:] = [error for error in stranger.errors if "404" not in error]
    own = ["/history/", "/players/ann/", "/leaderboard/", "/accounts/", "/accounts/delete/"]
    own += ["/players/ben/", "/blocked/"]
    for path in ("/", *own, "/accounts/password/", waiting.path, between.path, finished.path):
        check(ann.visit(path))
    ann.visit(f"{finished.path}replay/").find("#key-moves .marked a").first.click()
    expect(ann.link("Try again")).to_be_visible()
    check(ann)

    ann.visit(playing.path).select("8H")
    check(ann)
    for opener in ann.find("[data-sheet]:visible").all():
        opener.click()
        check(ann)
        ann.page.keyboard.press("Escape")
    for dialog in ("settings", "rules"):
        ann.page.evaluate(f"document.getElementById('{dialog}-dialog').showModal()")
        check(ann)
        ann.page.keyboard.press("Escape")
    assert found == []


def test_a_first_visit_is_under_300_kb_and_all_from_here(visitor, site):
    game = TableDriver(4).rig()
    ann, finished = visitor(game.users[0]), []
    ann.page.on("requestfinished", lambda request: finished.append(request))
    answer = ann.page.goto(game.path, wait_until="networkidle")
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert all(request.url.startswith(site.url) for request in finished)
    sizes = [request.sizes() for request in finished]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 100_000 < total < 300_000
