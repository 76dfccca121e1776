from collections import Counter

import pytest

from games.engine.advice import MOMENTS_PER_PLAYER
from games.engine.cards import label
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import parse_move
from tests.harness.moves import review_of
from tests.harness.positions.rummy import played, position

RUN = ["5S 6S 7S 8S"]


def in_english(moments):
    return [
        m._replace(title=str(m.title), reason=str(m.reason), better=tuple(s.move for s in m.better))
        for m in moments
    ]


def review(opening, *moves):
    return in_english(RUMMY.bots.review(opening.state, [parse_move(move) for move in moves]))


def review_played(deals):
    return in_english(review_of(deals[-1]))


def test_a_way_out_left_on_the_pile():
    (moment,) = review(position("5H 6H KD", top="7H", draws="2C"), "draw", "discard KD")
    assert moment[:5] == (0, 0, True, 13, "Missed way out")
    assert moment.better == ("take", "meld 5H 6H 7H", "discard KD")


def test_a_way_out_is_pinned_on_the_move_that_spoiled_it():
    opening = position("2C 2D 2S 5H 6H 7H 8H 8C 8D", draws="KS")
    moments = review(opening, "draw", "meld 2C 2D 2S", "meld 5H 6H 7H 8H", "discard KS")
    assert [moment[:5] for moment in moments] == [(2, 0, True, 16, "Missed way out")]


def test_going_out_another_way_is_no_error():
    assert review(position("5H 6H", top="7H", draws="4H"), "draw", "meld 4H 5H 6H") == []


def test_a_layoff_thrown_away():
    opening = position("9S 5H 4C 2D", top="JC", draws="KD", table=RUN, laid=True)
    (moment,) = review(opening, "draw", "discard 9S")
    assert moment[:5] == (1, 0, True, 10, "Missed lay-off")
    assert moment.better == ("layoff 9S 1", "discard KD")
    assert "11 points in hand instead of 21" in moment.reason


def test_a_layoff_that_would_have_cost_a_rummy_is_a_matter_of_opinion():
    opening = position("9S 5H 4C 2D", top="JC", draws="KD", table=RUN)
    (moment,) = review(opening, "draw", "discard 9S")
    assert moment[:5] == (1, 0, False, None, "Lay-off thrown away")


@pytest.mark.parametrize(
    ("other", "first", "claim"),
    [("AD", "layoff 9S 1", "was worth laying off"), ("", "discard KD", "was worth keeping")],
)
def test_a_thrown_layoff_is_said_to_be_worth_what_the_better_line_does(other, first, claim):
    opening = position("9S 5H 4C 2D", top="JC", draws="KD", table=RUN, other=other)
    (moment,) = review(opening, "draw", "discard 9S")
    assert moment.better[0] == first
    assert claim in moment.reason


def test_a_better_line_tags_its_cards_and_marks_its_spots():
    opening = position("9S 5H 6H KD", top="7H", draws="2C", table=RUN)
    (moment,) = RUMMY.bots.review(opening.state, [parse_move("draw"), parse_move("discard KD")])
    assert [(step.cards, step.label and str(step.label), step.spot) for step in moment.better] == [
        ((), None, "discard"),
        (("5H", "6H", "7H"), "Meld", None),
        (("9S",), "Lay off", "meld-1"),
        (("KD",), "Discard", None),
    ]


def test_a_layoff_that_the_rules_forbid_is_not_missed():
    opening = position("9S 5H 4C 2D", top="JC", draws="KD", table=RUN, meld_first=True)
    assert review(opening, "draw", "discard 9S") == []


def test_a_discard_that_would_have_completed_a_meld():
    (moment,) = review(position("5H 6H 2C 9D QS", top="7H", draws="KD"), "draw", "discard KD")
    assert moment[:5] == (0, 0, False, None, "Missed meld")
    assert "5♥ 6♥ 7♥" in moment.reason
    assert moment.better[0] == "take"


def test_a_card_thrown_out_of_a_meld():
    (moment,) = review(position("5H 6H 2C 9D QS", draws="7H"), "draw", "discard 7H")
    assert moment[:5] == (1, 0, False, None, "Meld card thrown away")


def test_a_card_handed_to_someone_seen_collecting_it():
    opening = position("KD KH KS 2C 3D 9H", top="7C", draws="AH QC 5C", other="4S 8D 6H TD JS")
    moves = ["draw", "discard KD", "take", "discard 4S", "draw", "discard KH", "take", "discard 8D"]
    moment = review(opening, *moves, "draw", "discard KS")[-1]
    assert moment[:5] == (9, 0, False, None, "Card handed over")
    assert moment.reason.startswith("Seat 1 had taken K♦ and K♥ from the pile")


@pytest.mark.parametrize("other", ["KD KH 4S 8D", "JD 6H 4S 8D"])
def test_what_another_hand_hides_is_held_against_nobody(other):
    assert (
        review(position("KS 2C 3D 9H", top="7C", draws="AH", other=other), "draw", "discard KS")
        == []
    )


@pytest.mark.parametrize("laid", [False, True])
def test_holding_melds_and_layoffs_back_is_no_error(laid):
    opening = position("JH QH KH 9S 2C 4D", top="7C", draws="TD", table=RUN, laid=laid)
    assert review(opening, "draw", "discard TD") == []


@pytest.mark.parametrize(
    ("setup", "thrown", "title"),
    [
        ({"top": "JK", "draws": "KD"}, "KD", "Joker passed up"),
        ({"top": "8C", "draws": "KD", "table": ["7C JK=8C 9C"]}, "KD", "Joker passed up"),
        ({"draws": "JK"}, "JK", "Joker thrown away"),
        ({"draws": "8C", "table": ["7C JK=8C 9C"]}, "8C", "Joker thrown away"),
        ({"draws": "JK", "table": RUN, "laid": True}, "JK", "Missed lay-off"),
    ],
)
def test_a_joker_let_go(setup, thrown, title):
    opening = position("QS 5H 4C 2D", jokers="two", **setup)
    (moment,) = review(opening, "draw", f"discard {thrown}")
    assert moment.title == title
    assert "discard JK" not in moment.better


@pytest.mark.slow
def test_the_hard_bots_own_play_draws_no_remarks():
    for seed in range(15):
        assert review_played(played(seed, ("hard",))) == []


@pytest.mark.slow
def test_careless_play_draws_a_few_moments_whose_better_moves_are_legal():
    titles = set()
    for seed in range(30):
        deals = played(seed, ("random", "hard", "hard"))
        moments = review_played(deals)
        assert max(Counter(m.seat for m in moments).values(), default=0) <= MOMENTS_PER_PLAYER
        for moment in moments:
            deal = deals[moment.index]
            assert deal.state.turn == moment.seat
            assert moment.certain == (moment.cost is not None)
            assert moment.better[0] != str(deals[-1].moves[moment.index])
            for move in moment.better:
                deal = deal.after(move)
            assert deal.state.outcome is not None or deal.state.turn != moment.seat
            if moment.reason.endswith("was the better discard."):
                assert f" {label(deal.moves[-1].cards[0])} was the better" in moment.reason
            if "worth keeping" in moment.reason:
                thrown = deals[-1].moves[moment.index].cards[0]
                assert thrown in deal.state.hands[moment.seat]
            titles.add(moment.title)
    assert len(titles) >= 6
