"""Takes a lesson in a browser, in any language, by tapping whatever it points at."""

_NEXT_TAP = ".board [data-pointed]"
_DONE = "#result-screen:not([hidden]) .learnt"


def open_lesson(learner, game):
    """Opens the game's lesson from the lobby."""
    learner.visit(f"/?game={game}").press("#learn")
    learner.page.wait_for_selector(_NEXT_TAP)
    return learner


def finish_lesson(learner, at_each_cue=lambda learner: None):
    """Follows the lesson to its summary, calling `at_each_cue` at each new instruction."""
    last_cue = None
    while True:
        learner.page.wait_for_selector(f"{_NEXT_TAP}, {_DONE}")
        if learner.find(_DONE).count():
            return learner
        cue = learner.find("[data-cue]:visible")
        spot, cards = cue.get_attribute("data-cue"), cue.get_attribute("data-cards")
        if last_cue != (last_cue := (learner.state()["version"], spot, cards)):
            at_each_cue(learner)
        target = learner.find(_NEXT_TAP).first
        sets_aside = learner.find("[data-cue]").last.is_hidden()
        if target.get_attribute("data-spot") is None:
            learner.press(target)
        elif sets_aside:
            learner.press(target)
            learner.page.wait_for_selector(f'[data-cards="{cards}"][data-cue]', state="hidden")
        else:
            with learner.moving():
                learner.press(target)
