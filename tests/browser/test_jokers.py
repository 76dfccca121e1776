"""Rommé style, on a phone."""

import pytest
from playwright.sync_api import expect

from games.engine.verdict import verify
from games.family.rummy.options import PRESETS
from games.selectors.tables import get_table
from tests.harness.browser import phone
from tests.harness.decks import stacked_pack
from tests.harness.page_checks import access_faults, faults_on_every_screen
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

ROMME = PRESETS[-1].rules
LONG_NAMES = [f"{name} Montgomery" for name in ("Ann", "Ben", "Cat", "Dev", "Eve", "Fay")]


def tap(player, *cards):
    for card in cards:
        player.press(player.find(f'#hand [data-card="{card}"][aria-pressed="false"]:visible').first)


def test_the_form_says_the_rules_back_as_they_change_and_a_guest_reads_them(visitor):
    ann = visitor(person("Ann"), device=phone(360, 640)).visit("/tables/new/?game=rummy")
    said = ann.find(".rules-in-brief:visible")
    ann.press(ann.page.get_by_text("Rommé style"))
    expect(said).to_contain_text("Two packs, and 6 wild jokers")
    ann.press(ann.page.get_by_text("House rules"))
    ann.press(ann.page.get_by_label("Two wild jokers for each pack"))
    expect(said).to_contain_text("This table’s own rules Two packs, and 4 wild jokers")
    lines = said.inner_text()
    ann.press(ann.button("Create table"))
    ann.page.wait_for_url("**/t/*/")
    for viewer in (ann, visitor(device=phone(360, 640)).visit(ann.page.url)):
        expect(viewer.find(".rules-in-brief:visible")).to_have_text(lines, use_inner_text=True)


@pytest.mark.slow
def test_an_opening_is_set_aside_a_joker_named_and_swapped_for(visitor):
    game = TableDriver(users=[person(name) for name in LONG_NAMES], rules=ROMME)
    hand = "TH JH JK 9C 9D JK KS KS 2C 3C 4C QH 8S"
    game.rig_deck(stacked_pack(game.table.terms, [hand], "KD", "7D"))
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path).sees_phase("draw")
    ann.play("draw")
    tap(ann, "9C", "9D", "JK")
    ann.press(ann.button("Set aside"))
    expect(ann.find("#set-aside")).to_contain_text("27 points")
    expect(ann.find("#hand .card:visible")).to_have_count(11)
    assert [*access_faults(ann), *faults_on_every_screen(ann)] == []

    ann.resize(360, 640)
    ann.press(ann.button("Put back"))
    expect(ann.find("#hand .card:visible")).to_have_count(14)
    assert list(faults_on_every_screen(ann)) == []

    ann.resize(360, 640)
    tap(ann, "TH", "JH", "JK")
    ann.press(ann.button("Meld"))
    ann.press(ann.button("Joker as 9♥"))
    expect(ann.find("#set-aside")).to_contain_text("29 points")
    tap(ann, "2C", "3C", "4C")
    with ann.moving():
        ann.press(ann.button("Meld"))
    expect(ann.page.get_by_role("img", name="joker as 9 of hearts")).to_be_visible()

    tap(ann, "JK")
    ann.press('.felt [data-meld="1"]')
    with ann.moving():
        ann.press(ann.button("Joker as Q♥"))
    expect(ann.find("#hand .starred")).to_have_attribute("data-card", "QH")
    tap(ann, "QH")
    with ann.moving():
        ann.press('.felt [data-meld="1"]')
    assert [str(move) for move in game.table.live.deal.moves[1:]] == [
        "meld JK=9H TH JH / 2C 3C 4C",
        "layoff JK=QH 1",
        "swap QH 1",
    ]
    assert ann.hand.count("JK") == 1


@pytest.mark.slow
def test_a_match_from_the_form_to_its_checked_shuffle(visitor):
    ann = visitor(person("Ann"), device=phone(390, 664)).never_confirms().visit("/tables/new/")
    ann.press(ann.page.get_by_text("Rommé style"))
    ann.press('[name="seats"][value="2"]')
    ann.page.get_by_label("Target score").fill("30")
    ann.press(ann.button("Create table"))
    ann.page.wait_for_selector("body.awake")
    ann.press(ann.button("Add a bot: easy"))
    code = ann.page.url.split("/")[-2]
    assert get_table(code).terms.rules == get_table(code).game.rulebook.rules_from(ROMME)
    while (phase := ann.sees_phase("draw|discard|finished|between").state()["phase"]) != "finished":
        if phase == "between":
            if get_table(code).outcomes:
                ann.press(ann.button("Next deal"))
            ann.sees_phase("draw|watch")
            continue
        with ann.moving():
            ann.press("#hint")
            ann.press(".board .hinted")
            if ann.find("#question-dialog[open]").count():
                ann.press("#question-dialog .hinted")
    expect(ann.find("#result .proof")).to_contain_text("Shuffle verified")
    assert verify(read_record(ann.page.request.get(f"/t/{code}/record.json").body())).winners
