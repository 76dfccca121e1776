"""Conquian as people play it."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.engine.verdict import verify
from games.selectors.tables import get_table
from tests.harness.browser import phone
from tests.harness.gestures import double_tap, swipe
from tests.harness.page_checks import SCREENS, access_faults, faults_on_every_screen
from tests.harness.positions.conquian import TO_BORROW, deck_of
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, guest, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

WIDTHS = "(cards) => cards.map((card) => card.offsetWidth)"


def rigged(*moves, **terms):
    return TableDriver(game="conquian", **terms).rig_deck(deck_of()).move(*moves)


@pytest.mark.slow
def test_a_match_against_the_computer_on_a_phone(visitor):
    ann = visitor(person("Ann"), device=phone(390, 664)).visit("/")
    ann.press(ann.find(".games label", has_text="Conquian"))
    ann.press(ann.button("Play the computer"))
    ann.sees_phase("draw")
    while (phase := ann.sees_phase("draw|discard|between|finished").state()["phase"]) != "finished":
        if phase == "between":
            expect(ann.find("#result .proof")).to_contain_text("Shuffle verified")
            with ann.moving():
                ann.press(ann.button("Next deal"))
        else:
            table = get_table(ann.page.url.split("/")[4])
            ann.play(str(table.game.bots.levels["hard"](table.view(table.on_turn.position), 0)))
            # So that a quick pass of the next card is not taken for a double tap.
            ann.page.keyboard.press("Escape")

    expect(ann.find("#result .proof")).to_contain_text("Shuffle verified")
    totals = verify(read_record(ann.page.request.get(f"{ann.page.url}record.json").body())).totals
    assert max(totals) >= 3
    expect(ann.find("#result tfoot td")).to_have_text([str(total) for total in totals])


@pytest.mark.slow
def test_borrowing_by_touch_and_a_forced_card_by_keyboard(visitor):
    game = rigged(*TO_BORROW)
    ann = visitor(game.users[0], device=phone(360, 640), motion=True).visit(game.path)
    ben = visitor(game.users[1]).visit(game.path)
    expect(ann.find("#dead-count")).to_have_text("Dead cards 4")
    ann.select("6H")
    expect(ann.find("#melds-0 .pips .full")).to_have_count(7)
    expect(ann.find("#melds-0 .pips .coming")).to_have_count(2)
    expect(ann.find("#meld-1")).to_have_accessible_description("Borrowed: 5 of hearts")
    with ann.moving():
        swipe(ann, ann.find("#discard"), ann.find("#meld-2"))
    expect(ben.find("#meld-3 .borrowed")).to_have_attribute("data-card", "5H")
    with ann.sees_phase("discard").moving():
        swipe(ann, ann.card("KD"), ann.find("#discard"))
        expect(ann.find("#caution-dialog")).to_contain_text("fits Ben’s melds")
        ann.button("Discard anyway").press("Enter")

    keys = ben.sees_phase("draw").page.keyboard
    expect(ben.find("#announcer")).to_contain_text("discarded king of diamonds")
    expect(ben.find("#pass")).to_be_disabled()
    keys.press("p")
    expect(ben.find("#advice")).to_contain_text("it fits your melds by itself")
    with ben.moving():
        keys.press("u")
    ben.card("7S").press("Space")
    with ben.moving():
        keys.press("x")
    expect(ann.find("#discard + .pile-note")).to_contain_text("Ben discarded it")

    version = game.table.version
    double_tap(ann, ann.button("Pass"), lambda: ann.sees_version(version + 1))
    expect(ann.find("#discard + .pile-note")).to_contain_text("You turned it up")
    assert not ann.find(".pending").count() and game.table.version == version + 1


@pytest.mark.slow
def test_the_table_fits_every_screen_and_the_offer_is_its_largest_card(visitor):
    users = [guest("Wolfgang Amadeus M"), guest("Wolfgang Amadeus W")]
    full_hand = TableDriver(users=users, game="conquian", clock=120).deal().move(*["pass"] * 40)
    full_hand.rig_deck(deck_of())
    melded = rigged(*TO_BORROW, "use 6H", "discard KD", users=users, clock=120)
    player, faults = visitor(users[0]), []
    for game in (full_hand, melded):
        faults += faults_on_every_screen(player.visit(game.path))
        for width, height in SCREENS:
            player.resize(width, height)
            others = player.find(":is(#hand, .meld, #stock) .card").evaluate_all(WIDTHS)
            if height >= 600 and max(others) >= player.find("#discard").bounding_box()["width"]:
                faults.append(f"{width}×{height}: the offer is small")
    faults += faults_on_every_screen(visitor().visit(melded.path))
    assert faults == []


@pytest.mark.slow
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor):
    finished = TableDriver(game="conquian", length=Length(deals=2)).deal().move(*["pass"] * 40)
    finished.rig_deck(deck_of(["AC 2C 3C 4C 4D 5D 6D 7D JS QS"], "KS")).step()
    pages = [
        "/",
        "/rules/conquian/",
        "/tables/new/?game=conquian",
        finished.path,
        f"{finished.path}replay/?move=9",
    ]
    pages.append(rigged(*TO_BORROW, "use 6H").path)
    ann = visitor(person("Ann"), device=phone(360, 640))
    assert [fault for path in pages for fault in access_faults(ann.visit(path))] == []
