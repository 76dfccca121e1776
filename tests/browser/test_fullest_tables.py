"""However full a table is, every meld, rank, suit, number and name can be read."""

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from accounts.models import User
from games.engine.options import Length
from tests.harness import fullest_tables
from tests.harness.browser import phone
from tests.harness.crowded_tables import LONG_NAMES, crowded_books, show_position
from tests.harness.page_checks import COVERED, CUT_OFF, FAULTS, access_faults
from tests.harness.tables import TableDriver, person

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

SMALL = (360, 640)
IPADS = [(768, 1024), (820, 1180), (1024, 768), (1180, 820)]
TABLES = {
    "rummy": fullest_tables.romme,
    "rum500": fullest_tables.long_pile_of_six,
    "gin": fullest_tables.gin,
    "conquian": fullest_tables.conquian_of_nine,
    "canasta": lambda: fullest_tables.after_a_big_pile("canasta", 4),
    "hand_and_foot": lambda: crowded_books(6, red_threes="bonus", wild_books="required"),
    "samba": lambda: fullest_tables.after_a_big_pile("samba", 6),
}


def reading(viewer, language, *, large=False):
    User.objects.filter(pk=viewer.user.pk).update(preferences={"largePrint": large})
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": viewer.url}
    viewer.context.add_cookies([cookie])
    return translation.override(language)


def faults_at(viewer, *screens, checks=(FAULTS, CUT_OFF, COVERED)):
    faults = []
    for screen in screens:
        viewer.resize(*screen)
        viewer.resize(*screen)  # Some parts are fitted a frame after others.
        faults += [f"{screen}: {each}" for check in checks for each in viewer.page.evaluate(check)]
    return faults


def middle_of(viewer, selector):
    box = viewer.find(selector).bounding_box()
    return box["x"] + box["width"] / 2


@pytest.mark.parametrize("key", TABLES)
def test_nothing_is_covered_on_a_small_phone_under_the_timeout_banner(visitor, key):
    game, deal = TABLES[key]()
    ann, faults = visitor(fullest_tables.timed_out(game).users[0], device=phone(*SMALL)), []
    for language, large in (("es", False), ("de", False), ("de", True)):
        with reading(ann, language, large=large):
            show_position(ann, game, deal)
        expect(ann.find("html")).to_have_attribute("lang", language)
        found = faults_at(ann, SMALL)
        expect(ann.find("#alerts p")).to_be_in_viewport(ratio=0.95)
        # Only large print may need the whole felt to scroll.
        faults += [(language, large, each) for each in found if not (large and "felt over" in each)]
    assert faults == []


@pytest.mark.parametrize("key", TABLES)
def test_the_felt_is_composed_for_an_ipad(visitor, key):
    game, deal = TABLES[key]()
    ann = visitor(game.users[0], device=phone(*IPADS[0]))
    with reading(ann, "de"):
        show_position(ann, game, deal)
    for width, height in IPADS:
        assert faults_at(ann, (width, height)) == []
        assert ann.find(".where").bounding_box()["height"] < 30
        if width < height:
            assert abs(middle_of(ann, "#discard") - width / 2) < width / 8


def test_a_group_set_aside_covers_no_meld(visitor):
    game, deal = fullest_tables.romme(opened=False)
    ann = show_position(
        visitor(game.users[0], device=phone(*SMALL)), fullest_tables.timed_out(game), deal
    )
    ann.select("9C 9D 9S")
    ann.press(ann.button("Set aside"))
    expect(ann.find("#set-aside")).to_contain_text("27 points")
    assert [*faults_at(ann, SMALL, (640, 360)), *access_faults(ann)] == []


def test_a_meld_that_takes_my_card_is_scrolled_to(visitor):
    game, deal = fullest_tables.romme()
    ann = show_position(
        visitor(game.users[0], device=phone(*SMALL)), fullest_tables.timed_out(game), deal
    )
    run = ann.find('.felt [data-meld="5"]')
    expect(run).not_to_be_in_viewport(ratio=0.5)
    ann.select("QH JH")
    expect(ann.find(".meld.accepts")).to_have_id(run.get_attribute("id"))
    expect(run).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("key", "cards"), [("rummy", 11), ("conquian", 4), ("canasta", 7)])
def test_a_tap_enlarges_a_meld_in_the_players_language(visitor, key, cards):
    game, deal = TABLES[key]()
    ann = visitor(game.users[0], device=phone(*SMALL))
    with reading(ann, "de"):
        show_position(ann, game, deal)
    if key == "canasta":
        ann.press(".unfold:visible")
    ann.press(ann.find(":is(.seats, .rivals) .meld").first)
    enlarged = ann.page.get_by_role("dialog").locator(".card")
    expect(enlarged).to_have_count(cards)
    assert enlarged.first.bounding_box()["width"] > 60
    ann.press(ann.button("Schließen"))
    expect(enlarged).to_have_count(0)


@pytest.mark.parametrize(
    ("key", "points"),
    [("rummy", (116, 104, 88, 7, 0, 231)), ("samba", (11650, -1040, 8800, 12070, 0))],
)
def test_a_score_sheet_has_whole_numbers_and_names_in_large_print(visitor, key, points):
    users = [person(name) for name in LONG_NAMES[: len(points)]]
    game = TableDriver(users=users, game=key, length=Length(deals=3)).score(*points).deal()
    ann = visitor(users[0], device=phone(*SMALL))
    with reading(ann, "de", large=True):
        ann.visit(game.path).press('[data-sheet="scores-sheet"]')
    expect(ann.find("#scores tfoot td").first).to_contain_text(str(points[0])[-3:])
    assert faults_at(ann, SMALL, IPADS[2], checks=[CUT_OFF]) == []


@pytest.mark.parametrize(
    ("key", "seats"), [("gin", 2), ("rummy", 6), ("canasta", 2), ("hand_and_foot", 2)]
)
def test_a_replay_has_whole_cards_and_names(visitor, key, seats):
    users = [person(name) for name in LONG_NAMES[:seats]]
    game = TableDriver(users=users, game=key, length=Length(deals=1))
    if key == "gin":
        game.rig("6H 7H 8H QC QD QS AC 2D 4S KD", "2C 3C 4C 5C 9D 9S 9H JH KS AD")
    moves = len(game.play_match().table.last.movers)
    ann = visitor(users[0]).visit(f"{game.path}replay/?move={moves * 3 // 4}")
    for screen in ((1280, 800), (1366, 768), SMALL):
        assert faults_at(ann, screen, checks=[CUT_OFF, COVERED]) == []
        # In one step, since the review redraws the board when it is done.
        shapes = """() => [...document.querySelectorAll(".row .card")]
            .map((card) => card.offsetHeight / card.offsetWidth)"""
        assert max(ann.page.evaluate(shapes)) < 1.45
