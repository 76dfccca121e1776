"""The one scale, with a judge whose losses are given."""

from dataclasses import replace

import pytest

from games.engine.assessment import Reviewer, Shortfall
from games.engine.decisions import decision_at
from games.engine.review import Review, accuracy, grade_decision, review_deal
from games.engine.words import say
from games.family import GAMES
from tests.harness.decks import WINNING_HAND, WINNING_TURN, deal_of

DEAL = deal_of(WINNING_HAND, stock="KD").after_all(WINNING_TURN)


def judged_by(assess):
    reviewer = Reviewer(assess=assess, stake=lambda view: 200, kinds={})
    return replace(GAMES["rummy"], bots=replace(GAMES["rummy"].bots, reviewer=reviewer))


@pytest.mark.parametrize(
    ("loss", "grade", "score"),
    [(9, None, 53.6), (10, "inaccuracy", 50), (20, "mistake", 25), (40, "blunder", 6.25)],
)
def test_a_loss_is_graded_as_a_share_of_the_stake(loss, grade, score):
    game = judged_by(lambda view, moves: Shortfall(loss, "kind", say("Why."), (), at=2))
    graded = grade_decision(game, decision_at(DEAL, 1))
    assert graded.score == pytest.approx(score, abs=0.05)
    assert (graded.mark and (graded.mark.grade, graded.mark.index)) == (grade and (grade, 3))


def test_the_pick_is_judged_apart_and_a_forced_one_is_not_counted():
    asked = []

    def assess(view, moves):
        asked.append(tuple(map(str, moves)))
        return "best" if view.has_drawn else "forced"

    assert review_deal(judged_by(assess), DEAL) == Review((), (1, 0), (100, 0))
    assert asked == [WINNING_TURN[:1], WINNING_TURN[1:]]


def test_a_decision_still_being_made_is_not_one_yet():
    assert decision_at(DEAL.positions()[3], 1) is None


def test_accuracy_weighs_every_decision_of_a_match_alike():
    reviews = [Review((), (3, 0), (300, 0)), Review((), (1, 0), (20, 0))]
    assert [accuracy(reviews, seat) for seat in (0, 1)] == [80, None]
