"""In every game, the review judges only what a seat chose, by what it could see."""

import json
import pickle
from functools import cache
from itertools import permutations
from random import Random

import pytest

from benchmarks.reviewing.blunders import PLANTERS
from games.engine.assessment import Shortfall
from games.engine.decisions import Decision, decision_at, decisions, ends_decision
from games.engine.moves import IllegalMove
from games.engine.review import Review, accuracy, grade_decision, review_deal
from tests.harness.moves import board_of, on_turn
from tests.harness.redeal import redealt
from tests.harness.samples import every_game, finished
from tests.harness.words import check_words

pytestmark = [every_game, pytest.mark.slow]


@cache
def all_decisions(game):
    return [(deal, decision) for deal in finished(game) for decision in decisions(deal)]


@cache
def graded(game):
    """A sample of decisions, from careless to careful, each with its deal and its grade."""
    sample = Random(0).sample(all_decisions(game), 80)
    return [(deal, decision, grade_decision(game, decision)) for deal, decision in sample]


def marked(game):
    found = [(deal, made, grade.mark) for deal, made, grade in graded(game) if grade and grade.mark]
    assert found
    return found


def opening_of(game, moves=24):
    """The start of a careless deal."""
    deal = max(finished(game)[::4], key=lambda deal: len(deal.moves))
    return deal.opening().after_all(map(str, deal.moves[:moves]))


def test_decisions_cover_a_deal_and_none_goes_past_a_hidden_card(game):
    for deal in finished(game)[:6]:
        made, positions = list(decisions(deal)), deal.positions()
        assert [i for decision in made for i in decision.indexes] == list(range(len(deal.moves)))
        for decision in made:
            assert {positions[i].state.turn for i in decision.indexes} == {decision.seat}
            unfinished = positions[decision.indexes[-1]].state.log[len(decision.before.state.log) :]
            assert not any(event.shows_hidden_card for event in unfinished)


def test_a_grade_depends_on_no_unseen_card_and_on_nothing_later(game):
    chance = Random(0)
    for _, decision, grade in graded(game)[:30]:
        twin = redealt(decision.before, decision.seat, chance)
        assert grade_decision(game, Decision(twin, decision.moves)) == grade
    early, late = (review_deal(game, opening_of(game, moves)).marks for moves in (16, 24))
    assert early == late[: len(early)]


def test_the_better_moves_are_legal_and_sound(game):
    for deal, decision, mark in marked(game):
        assert mark.index in decision.indexes and mark.seat == decision.seat
        assert mark.better[0].move != str(deal.moves[mark.index])
        position = decision.before.after_all(map(str, deal.moves[decision.indexes[0] : mark.index]))
        shown = len(position.state.log)
        for step in mark.better:
            assert position.state.turn == mark.seat
            assert not any(event.shows_hidden_card for event in position.state.log[shown:])
            assert step.label if step.cards else step.spot
            assert set(step.cards) <= set(board_of(position, mark.seat).cards)
            position = position.after(step.move)
        assert grade_decision(game, decision_at(position, mark.index)).mark is None


def test_marks_can_be_shown_and_stored(game):
    marks = tuple(mark for _, _, mark in marked(game))
    check_words(marks, list(game.bots.reviewer.kinds.values()))
    assert {mark.kind for mark in marks} <= set(game.bots.reviewer.kinds)
    review = Review(marks, (3, 0), (212.5, 0))
    assert Review.from_json(json.loads(json.dumps(review.to_json()))) == review
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_game_and_its_judge_can_be_sent_to_another_process(game):
    assert pickle.loads(pickle.dumps(game)).bots.reviewer.kinds == game.bots.reviewer.kinds


def loss_of(game, decision):
    found = game.bots.reviewer.assess(on_turn(decision.before), decision.moves)
    return found.loss if isinstance(found, Shortfall) else found


def left_by(decision):
    """The hand and the melds that a decision leaves, or None if it is not one legal decision."""
    deal = decision.before
    for count, move in enumerate(decision.moves, 1):
        try:
            before, deal = deal, deal.after_move(move)
        except IllegalMove:
            return None
        if ends_decision(before, deal) != (count == len(decision.moves)):
            return None
    board = board_of(deal, decision.seat)
    return sorted(board.cards), sorted(sorted(meld.cards) for meld in board.melds)


def test_the_order_of_melds_costs_nothing(game):
    compared = 0
    for _, decision in all_decisions(game):
        *lays, last = decision.moves
        if compared < 8 and 2 <= len(lays) <= 3:
            for order in list(permutations(lays))[1:]:
                other = decision._replace(moves=(*order, last))
                if order != tuple(lays) and left_by(other) == left_by(decision):
                    assert loss_of(game, other) == pytest.approx(loss_of(game, decision))
                    compared += 1
    assert compared or not game.rulebook.undoable


def test_a_draw_with_no_pile_to_take_or_a_lone_move_is_not_graded(game):
    forced = [decision for _, decision in all_decisions(game) if is_only_move(game, decision)]
    assert not any(grade_decision(game, decision) for decision in forced[:30])
    # Rummy and 500 Rum may nearly always take the discard, so their own tests set up forced moves.
    assert forced or game.rulebook.key in ("rummy", "rum500")


def is_only_move(game, decision):
    """Whether the rules plainly left one move: the last card's discard, or a pick with no rival."""
    deal, kind = decision.before, decision.moves[0].kind
    if len(decision.moves) > 1 or kind not in ("draw", "discard"):
        return False
    board = board_of(deal, decision.seat)
    if kind == "discard":
        return len(board.cards) == 1 and not board.foot_sizes and not board.sides
    if board.sides:
        return any(pile.note and pile.note.kind == "blocked" for pile in board.piles)
    try:
        deal.after("take")
    except IllegalMove:
        return not board.spread
    return False


def test_moves_made_for_a_player_are_not_theirs(game):
    deal = opening_of(game)
    whole = review_deal(game, deal)
    seat = max(range(deal.setup.players), key=whole.choices.__getitem__)
    # A clock may have made only the last move of a decision.
    last_moves = {each.indexes[-1] for each in decisions(deal) if each.seat == seat}
    review = review_deal(game, deal, last_moves)
    assert 0 <= accuracy([whole], seat) <= 100 and accuracy([review], seat) is None
    assert review.marks == tuple(mark for mark in whole.marks if mark.seat != seat)


def test_the_benchmarks_blunders_are_whole_legal_decisions(game):
    planted = [
        (decision, blunder)
        for _, decision in all_decisions(game)[-300:]
        for plant in PLANTERS.values()
        if (blunder := plant(game, decision))
    ]
    assert planted
    for decision, blunder in planted:
        assert blunder.moves != decision.moves and left_by(blunder)
