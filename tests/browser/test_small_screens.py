"""What must be in view, or within reach, on a phone."""

import pytest
from playwright.sync_api import expect

from games.engine.card_names import spoken
from games.engine.options import Length
from games.services import seating
from tests.harness.browser import phone
from tests.harness.crowded_tables import crowded_table, long_match
from tests.harness.page_checks import CUT_OFF
from tests.harness.tables import TableDriver, person


def in_view(viewer, selector):
    found = viewer.find(selector).all()
    assert found, selector
    for each in found:
        expect(each).to_be_in_viewport(ratio=0.99)


def test_six_seats_show_their_totals_their_names_and_every_card(visitor):
    game = crowded_table(6)
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    for screen in ((844, 390), (360, 640)):
        ann.resize(*screen)
        ann.press(ann.button("Scores and moves"))
        in_view(ann, "#scores :is(thead, tfoot)")
        assert ann.page.evaluate(CUT_OFF) == []
        ann.page.keyboard.press("Escape")
    expect(ann.find("#plate-2 .short-name")).to_contain_text("2")
    expect(ann.find("#plate-2 bdi")).to_have_text(game.users[2].name)

    run, opened = ann.find(".meld.folded"), ann.page.get_by_role("dialog")
    version = ann.state()["version"]
    for open_it in (run.tap, lambda: run.press("Enter")):
        open_it()
        assert [card.get_attribute("aria-label") for card in opened.locator(".card").all()] == [
            str(spoken(rank + "S")) for rank in "A2345"
        ]
        in_view(ann, ".unfolded .card")
        ann.press(opened.get_by_role("button", name="Close"))
        expect(run).to_be_focused()
    assert ann.state()["version"] == version

    ann.play("draw")
    ann.select(ann.hand[0])
    run.tap()
    expect(opened).to_have_count(0)


def test_the_new_table_form_is_readable_and_the_invitation_stays_in_view(visitor):
    ann = visitor(person("Ann"), device=phone(360, 640)).visit("/tables/new/")
    for summary in ann.find(".new-table summary").all():
        summary.tap()
    cut_short = """(selects) => selects.flatMap((select) => {
        const ruler = document.createElement("canvas").getContext("2d");
        ruler.font = getComputedStyle(select).font;
        const words = [...select.options].map((option) => option.text);
        return words.filter((text) => ruler.measureText(text).width > select.clientWidth - 45);
    })"""
    assert ann.find("select").evaluate_all(cut_short) == []
    expect(ann.page.get_by_label("Aces are low, and count 1")).to_be_checked()
    ann.page.get_by_label("Runs may go round K-A-2").tap()
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 360
    ann.press(ann.button("Create table"))
    expect(ann.find("#room")).to_contain_text("Runs may go round K-A-2, and aces count 15 House")

    game = TableDriver(1, size=6)
    ann.visit(game.path)
    for name in ("Ben", "Cat", "Dev", "Eve"):
        seating.join(code=game.code, user=person(name), now=game.now)
    ann.page.reload()
    expect(ann.find("#room")).to_contain_text("5 of 6")
    for screen in ((360, 640), (844, 390)):
        ann.resize(*screen)
        in_view(ann, ".invite :is(.qr, .code, [data-copy])")
    ann.resize(360, 640)
    in_view(ann, "#start")


@pytest.mark.slow
def test_a_replay_shows_both_hands_with_its_buttons_and_whole_scores(visitor):
    game = long_match(2)
    ann = visitor(game.users[0], device=phone(390, 664))
    for move in (0, len(game.table.last.movers) - 1):
        ann.visit(f"{game.path}replay/?move={move}")
        in_view(ann, "#board .row, [data-step], #play")

    # WebKit draws a select on white, whatever its background.
    expect(ann.find("#seen-from")).to_have_css("color", "rgb(29, 38, 43)")
    expect(ann.find("#seen-from")).to_have_css("background-color", "rgb(255, 255, 255)")

    eight_letters = TableDriver(users=[game.users[0], person("Mohammed")], length=Length(deals=1))
    six_letters = TableDriver(users=[game.users[0], person("Mahmud")], length=Length(deals=1))
    for match in (game, eight_letters.win_deal(), six_letters.win_deal()):
        ann.visit(f"{match.path}replay/")
        chart = ann.find(".chart").bounding_box()
        for label, total in zip(ann.find(".chart g text").all(), match.table.totals, strict=True):
            box = label.bounding_box()
            assert box["x"] + box["width"] <= chart["x"] + chart["width"]
            expect(label).to_contain_text(str(total))
        expect(ann.find(".overview .panel").first).to_contain_text(match.users[1].name)
