"""A deal of each game in Firefox and in WebKit. Every other browser test uses Chromium."""

import pytest

from games.engine.options import Length
from games.family import GAMES
from tests.harness.page_checks import FAULTS
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver, person
from tests.harness.webdrivers import SeleniumVisitor, firefox, webkit

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.needs_programs]

# These shares happen to give short deals.
SHARES = {"rummy": 19, "gin": 14, "canasta": 21, "samba": 13, "conquian": 2}
MY_TURN_OR_THE_END = '#table:is([data-turn="0"], [data-phase="finished"])'
HINTED = ".board .hinted"
SELECTED = '#hand > :is([aria-pressed="true"], [aria-pressed="mixed"])'
HAS_CUT_STARS = """
return [...document.querySelectorAll(".wilds")].some((e) => e.scrollWidth > e.clientWidth + 2);
"""
DRAW, DISCARD = ("#stock", "#hand"), (SELECTED, "#discard")
DRAGS = {"stock": DRAW, "draw": DRAW, "discard": DISCARD, "throw": DISCARD}


def play_a_deal(ann):
    """As the hints say. The first draw and the first discard are dragged, and the rest clicked."""
    dragged = set()
    ann.sees(MY_TURN_OR_THE_END)
    assert ann.run(f"const faults = {FAULTS} return faults()") == []
    ann.press("#hand > *")
    ann.sees(SELECTED)
    while (table := ann.sees(MY_TURN_OR_THE_END))["phase"] != "finished":
        ann.press("#hint")
        drag = DRAGS.get(ann.sees(HINTED)["spot"])
        if drag and drag not in dragged and (drag == DRAW or table["phase"] == "discard"):
            ann.drag(*drag)
            dragged.add(drag)
        else:
            ann.press(HINTED)
        ann.sees(f'#table:not([data-version="{table["version"]}"])')
    assert DISCARD in dragged


def step_through_the_replay(ann):
    # Not Review, whose page moves on to the worst moment when the review is done.
    ann.press('#result-screen a[href$="/replay/"].button')
    assert ann.sees(".replay [data-verdict]")["verdict"] == "verified"
    last = int(ann.sees("#board")["last"])
    for step, position in (("last", last), ("back", last - 1)):
        ann.press(f'[data-step="{step}"]')
        ann.sees(f'#board[data-made="{position}"] [data-card]')
    assert ann.run(HAS_CUT_STARS) is False


# Selenium warns of how its own WebKit driver calls it.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_deal_of_each_game_is_played_checked_and_replayed(launch, site, tmp_path):
    with launch(tmp_path) as browser:
        ann = SeleniumVisitor(browser, site.url, person("Ann"))
        for key, game in GAMES.items():
            bots = ["easy"] * (3 if game.display.melds_by_side else 1)
            match = TableDriver(1, bots=bots, game=key, length=Length(deals=1))
            ann.will_cut_with(match.code, SHARES.get(key, 1))
            ann.visit(match.path)
            play_a_deal(ann)
            assert ann.sees("#result [data-verdict]")["verdict"] == "verified"
            step_through_the_replay(ann)
        assert ann.errors() == []

        # An error would have been noticed.
        ann.run("document.getElementById('slider').remove()")
        ann.press('[data-step="first"]')
        wait_until(ann.errors, "a script to fail for want of the slider")
