"""What the review says of set positions. tests/family/test_turn_reasons.py checks it in play."""

import pytest

from games.engine.review import review_deal
from games.family.common.turn_reasons import missed_take
from games.family.rummy.bots.review import _turn_facts
from games.family.rummy.game import RUMMY
from tests.harness.moves import marks_from, on_turn
from tests.harness.positions.rummy import played, position

RUN = ["5S 6S 7S 8S"]
TEN_OTHERS = "2C 3C 8C 8D JD 6H 9H QH 2S 6S"


def better(mark):
    return [step.move for step in mark.better]


def test_a_way_out_left_on_the_pile():
    (mark,) = marks_from(position("5H 6H KD", top="7H", draws="2C"), "draw", "discard KD")
    assert (mark.index, mark.grade, mark.kind) == (0, "blunder", "missed_out")
    assert better(mark) == ["take", "meld 5H 6H 7H", "discard KD"]


def test_a_way_out_is_pinned_on_the_move_that_spoiled_it():
    opening = position("2C 2D 2S 5H 6H 7H 8H 8C 8D", draws="KS", moves=["draw"])
    (mark,) = marks_from(opening, "meld 2C 2D 2S", "meld 5H 6H 7H 8H", "discard KS")
    assert (mark.index, mark.kind) == (2, "missed_out")
    assert "16 points in hand" in str(mark.reason)


def test_every_way_out_is_as_good():
    opening = position("5H 6H 7H", draws="8H")
    assert not marks_from(opening, "draw", "meld 5H 6H 7H 8H")
    assert not marks_from(opening, "draw", "meld 5H 6H 7H", "discard 8H")


def test_a_layoff_thrown_away():
    opening = position("9S 5H 4C 2D", top="JC", draws="KD", table=RUN, laid=True)
    (mark,) = marks_from(opening, "draw", "discard 9S")
    assert (mark.index, mark.kind) == (1, "layoff_thrown")
    assert str(mark.reason) == "9♠ fitted a meld on the table. K♦ was the better discard."


def test_a_better_line_tags_its_cards_and_marks_its_spots():
    (mark,) = marks_from(position("9S 5H 6H KD", top="7H", table=RUN), "draw")
    assert [(step.cards, step.label and str(step.label), step.spot) for step in mark.better] == [
        ((), None, "discard"),
        (("5H", "6H", "7H"), "Meld", None),
        (("9S",), "Lay off", "meld-1"),
        (("KD",), "Discard", None),
    ]


def test_a_discard_that_would_have_completed_a_meld():
    (mark,) = marks_from(position("5H 6H 2C 9D QS", top="7H"), "draw")
    assert (mark.kind, better(mark)) == ("missed_take", ["take"])
    assert "5♥ 6♥ 7♥" in str(mark.reason)


def test_a_card_thrown_out_of_a_meld():
    (mark,) = marks_from(position("5H 6H 2C 9D QS", draws="7H"), "draw", "discard 7H")
    assert (mark.grade, mark.kind) == ("blunder", "broke_meld")
    assert str(mark.reason).startswith("This broke the run 5♥ 6♥ 7♥.")


def test_a_card_handed_to_someone_seen_collecting_it():
    opening = position("KD KH KS 2C 3D 9H", top="7C", draws="AH QC 5C", other="4S 8D 6H TD JS")
    moves = ["draw", "discard KD", "take", "discard 4S", "draw", "discard KH", "take", "discard 8D"]
    mark = marks_from(opening, *moves, "draw", "discard KS")[-1]
    assert (mark.index, mark.kind) == (9, "fed_opponent")
    assert str(mark.reason).startswith("Seat 1 had taken K♦ K♥ from the pile")


@pytest.mark.parametrize(
    ("setup", "moves", "kind"),
    [
        ({"top": "JK"}, ["draw"], "missed_take"),
        ({"top": "8C", "table": ["7C JK=8C 9C"]}, ["draw"], "missed_take"),
        ({"draws": "JK"}, ["draw", "discard JK"], "wild_thrown"),
        ({"draws": "8C", "table": ["7C JK=8C 9C"]}, ["draw", "discard 8C"], "wild_thrown"),
        ({"draws": "JK", "table": RUN, "laid": True}, ["draw", "discard JK"], "wild_thrown"),
    ],
)
def test_a_joker_let_go(setup, moves, kind):
    (mark,) = marks_from(position("QS 5H 4C 2D", jokers="two", **setup), *moves)
    assert mark.kind == kind and mark.grade != "inaccuracy"
    assert "discard JK" not in better(mark)


def test_laying_too_soon_is_no_worse_than_an_inaccuracy():
    opening = position("AH 2H 3H 7C 7D 9S TS 4D 5D QC", draws="KD", other=TEN_OTHERS)
    (mark,) = marks_from(opening, "draw", "meld AH 2H 3H", "discard KD")
    assert (mark.kind, mark.grade) == ("early_meld", "inaccuracy")


def test_a_cheap_discard_is_compared_with_a_card_in_no_meld():
    facts = _turn_facts(on_turn(position("KS KD KH 9H 7C", top="AD", table=["4C 5C 6C"])))
    _, reason = missed_take(facts, "AD")
    assert str(reason) == "A♦ counts less than 9♥, which was in no meld."


def test_a_discard_with_no_rival_is_forced():
    deal = position("2D", top="KC", moves=["take"])
    assert RUMMY.bots.reviewer.assess(deal.view(0), deal.after("discard 2D").moves[1:]) == "forced"


@pytest.mark.slow
def test_the_hard_bots_own_play_is_not_marked():
    for seed in range(4):
        assert not review_deal(RUMMY, played(seed, ("hard",))[-1]).marks
