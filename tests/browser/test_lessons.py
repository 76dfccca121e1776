"""Somebody who has never played, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from games.family import GAMES
from tests.harness.browser import phone
from tests.harness.lessons import finish_lesson, open_lesson
from tests.harness.page_checks import FAULTS, access_faults

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")


@pytest.mark.slow
def test_every_lesson_can_be_followed_and_leads_to_a_game(visitor):
    learner, faults = visitor(device=phone(360, 640)), []
    slip_and_leave(open_lesson(learner, "canasta"))
    for game in GAMES:
        finish_lesson(
            open_lesson(learner, game), lambda _: faults.extend(learner.page.evaluate(FAULTS))
        )
        assert faults == [], game
    assert list(access_faults(learner)) == []
    learner.press(learner.button("Play the computer"))
    expect(learner.find("#seal [data-seal]")).to_be_attached()
    expect(learner.find("#table")).to_contain_text(str(GAMES[game].about.name))


def slip_and_leave(learner):
    prompt, pointed = learner.find(".prompt"), learner.find("[data-pointed]")
    learner.play("draw")
    learner.press("#stack-fives")
    expect(prompt.get_by_text("Not that card")).to_be_visible()
    learner.press("#aside")
    expect(pointed).to_have_id("undo")
    learner.press(pointed)

    learner.press("#stack-sevens")
    learner.press("#throw")
    expect(prompt.get_by_text("A fair move")).to_be_visible()
    expect(pointed).to_have_id("stack-kings")
    assert [*learner.page.evaluate(FAULTS), *access_faults(learner)] == []

    learner.page.reload()
    expect(learner.find("#table")).to_contain_text("Step 2 of 11")
    learner.press(learner.link("Leave"))
    expect(learner.find("#learn")).to_be_visible()
