"""Fit, accessibility and weight."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.models import Rating
from games.rules.cards import RANKS
from games.rules.options import Length
from games.services import chat
from tests.cast import Game, guest, person
from tests.harness.browser import DESKTOP, phone

SCREENS = [
    (360, 640), (390, 844), (640, 360), (844, 390), (600, 960), (768, 1024), (1024, 768),
    (1280, 600), (1366, 768), (1920, 1080),
]  # fmt: skip
LONG_NAMES = [f"Maximiliana Featherstonehaugh{n}" for n in range(6)]

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")


def crowded_table(players):
    """Every seat lays as many melds as it can without going out, and the first holds eleven."""
    game = Game(users=[person(name) for name in LONG_NAMES[:players]], clock=120, name="W" * 40)
    each = {2: 3, 3: 2, 4: 2, 5: 1, 6: 1}[players]
    run = " ".join(rank + "S" for rank in RANKS[:5])
    sets = iter([" ".join(rank + suit for suit in "CDH") for rank in RANKS])
    melds = [[next(sets) for _ in range(each)] for _ in range(players)]
    if each == 1:
        melds[1] = [run]
    game.rig(*(" ".join(groups) for groups in melds))
    for groups in melds:
        game.move("draw", *(f"meld {group}" for group in groups))
        game.move(f"discard {game.table.live.state.picked}")
    return game


@pytest.mark.parametrize("players", range(2, 7))
def test_a_table_full_of_melds_or_a_full_hand_fits_every_screen(visitor, players):
    game = crowded_table(players)
    full_hand = Game(users=game.users).rig().move("draw")
    viewer, faults = visitor(game.users[0]), []
    for path in (game.path, full_hand.path):
        viewer.visit(path)
        for width, height in SCREENS:
            viewer.page.set_viewport_size({"width": width, "height": height})
            viewer.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            )
            faults += [f"{width}×{height}: {fault}" for fault in viewer.page.evaluate(FAULTS)]
    assert faults == []


@pytest.mark.parametrize("device", [DESKTOP, phone(360, 640)], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, device):
    finished = Game(length=Length(deals=1), rated=True, clock=60)
    finished.rig("AH 2H 3H 7C 7D 7S 9S TS JS QS").pass_turn().play_match()
    Rating.objects.update(provisional=False)
    between = Game(length=Length(deals=2)).win_deal()
    playing = Game(users=[person("Ann"), guest("Gus")], bots=["hard"], clock=120).rig("5H 6H 7H 8H")
    playing.move("draw", "meld 5H 6H 7H")
    chat.say(text="Hello", **playing.by(1))
    waiting = Game(size=4, public=True)
    ann, stranger, axe, found = (
        visitor(person("Ann"), device=device),
        visitor(device=device),
        Axe(),
        [],
    )

    def check(viewer):
        results = axe.run(viewer.page, options={"rules": {"target-size": {"enabled": True}}})
        for violation in results.response["violations"]:
            nodes = [node["target"] for node in violation["nodes"]]
            found.append(f"{viewer.page.title()}: {violation['id']} {nodes}")
        if viewer.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append(f"{viewer.page.title()} scrolls sideways")

    public = ["/rules/", "/fair/", "/accounts/signup/", "/accounts/login/", "/accounts/reset/"]
    for path in ("/", *public, "/tables/new/", waiting.path, playing.path, "/no-such-page/"):
        check(stranger.visit(path))
    stranger.errors[:] = [error for error in stranger.errors if "404" not in error]
    own = ["/history/", "/players/ann/", "/leaderboard/", "/accounts/", "/accounts/delete/"]
    for path in ("/", *own, "/accounts/password/", waiting.path, between.path, finished.path):
        check(ann.visit(path))
    ann.visit(f"{finished.path}replay/").find("#key-moves .certain a").first.click()
    expect(ann.button("Play it through")).to_be_visible()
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
    game = Game(4).rig()
    ann, finished = visitor(game.users[0]), []
    ann.page.on("requestfinished", lambda request: finished.append(request))
    answer = ann.page.goto(game.path, wait_until="networkidle")
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert all(request.url.startswith(site.url) for request in finished)
    sizes = [request.sizes() for request in finished]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 100_000 < total < 300_000
