"""From the result of a deal of Gin with two broken runs, to its marks, and a new try."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.broken_runs import THROWS
from tests.harness.browser import ignore_lost_connections, phone
from tests.harness.page_checks import access_faults, contrast_faults
from tests.harness.reviews import broken_runs_match, reviewed

WORDS = {
    "en": ("Blunder", "This broke the run {}, and added 20 deadwood."),
    "es": ("Error grave", "Esto rompió la escalera {} y sumó 20 a las cartas sueltas."),
    "de": ("Patzer", "Das zerriss die Folge {} und erhöhte die Restpunkte um 20."),
}


@pytest.mark.parametrize("language", WORDS)
def test_both_discards_are_marked_with_their_reasons_on_a_phone(visitor, language):
    game, (grade, reason) = broken_runs_match(), WORDS[language]
    ann = visitor(game.users[0], device=phone(360, 640) | {"locale": language}).visit(game.path)
    expect(ann.find("#my-review .grades")).to_contain_text("2")
    ann.press("#review")

    expect(ann.find("#flags .blunder")).to_have_count(2)
    # The deck is stacked, and the warning of that would take a fifth of the screen.
    ann.find("main > .proof").evaluate("(warning) => warning.remove()")
    if ann.find("a#previous-mark").count():
        ann.press("#previous-mark")
    for card, run in (("TD", "10♦ J♦ Q♦"), ("JD", "J♦ Q♦ K♦")):
        expect(ann.find("#mark .reason")).to_contain_text(reason.format(run))
        expect(ann.find("#mark h2")).to_contain_text(grade)
        expect(ann.find("#try-again")).to_be_in_viewport(ratio=1)
        thrown = ann.find(f'.crossed [data-card="{card}"]').bounding_box()
        assert 0 < thrown["y"] < ann.find("#mark").bounding_box()["y"] - thrown["height"]
        if card == "TD":
            ann.press("#next-mark")


def test_try_again_says_whether_i_found_it(visitor):
    game = reviewed(broken_runs_match())
    before = game.table
    ann = visitor(game.users[0], device=phone()).never_confirms()
    ann.visit(f"{game.path}replay/?move={THROWS[0]}&better=0").press("#try-again")

    ann.sees_phase("discard").play("discard QD")
    expect(ann.find(".verdict")).to_contain_text("Not quite")
    expect(ann.find(".verdict")).to_contain_text("This broke the run")
    assert [*access_faults(ann), *contrast_faults(ann)] == []
    ann.press("#once-more")
    expect(ann.card("QD")).to_be_visible()
    ann.play("discard 9S")
    expect(ann.find(".verdict")).to_contain_text("You found it!")
    ann.press(ann.link("Next mark"))
    expect(ann.find("#mark .reason")).to_contain_text("J♦ Q♦ K♦")
    assert game.table == before


def test_a_review_that_fails_says_so_and_can_go_on(visitor):
    game = broken_runs_match()
    ann = visitor(game.users[0])
    ann.page.route("**/review/", lambda route: route.abort())
    expect(ann.visit(game.path).find(".unfinished")).to_be_visible()
    ann.page.unroute("**/review/")
    ann.button("Go on with it").click()
    expect(ann.find("#my-review")).to_contain_text("2 blunders")
    ignore_lost_connections(ann)


@pytest.mark.parametrize(("steps", "moves"), [(0, THROWS), (1, [1])])
def test_a_late_review_leads_to_the_worst_moment_unless_i_have_stepped(visitor, steps, moves):
    game, held = broken_runs_match(), []
    ann = visitor(game.users[0])

    def hold_the_first(route):
        """Holds the review's request, and the step's if there is one."""
        return route.continue_() if len(held) > steps else held.append(route)

    ann.page.route(re.compile(r"/review/|move=1$"), hold_the_first)
    ann.visit(f"{game.path}replay/?worst=1")
    reviewed(game)
    if steps:
        ann.press('[data-step="next"]')
    ann.wait_for_requests(held, steps + 1)
    next(each for each in held if each.request.method == "POST").continue_()
    expect(ann.find("#flags .blunder")).to_have_count(2)
    assert int(ann.find("#board").get_attribute("data-made")) in moves
