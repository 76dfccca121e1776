"""What the review says of set positions. tests/family/test_turn_reasons.py checks it in play."""

import pytest

from games.family.rum500.game import RUM500
from games.family.rum500.moves import DRAW, PASS
from tests.harness.moves import marks_from, on_turn
from tests.harness.positions.rum500 import drawn, position, ruinous_dig


def test_going_out_with_a_card_that_could_be_laid():
    (mark,) = marks_from(drawn("7H 8H 9H TH", others=13), "meld 7H 8H 9H", "discard TH")
    assert (mark.index, mark.grade, mark.kind) == (2, "mistake", "missed_meld")
    assert str(mark.reason) == "Laying 10♥ would have scored 10 points."
    assert [step.move for step in mark.better] == ["meld TH on 1"]


def test_a_last_discard_that_the_rules_demand_is_no_error():
    deal = drawn("8H 9H TH 7H", final_discard=True, others=13)
    assert not marks_from(deal, "meld 8H 9H TH", "discard 7H")


def test_drawing_to_a_hand_that_is_all_melded_wins_the_match_as_surely_as_taking():
    assert not marks_from(position("7H 8H 9H", "2C", others=10, totals=(490, 300)), "draw")


def test_a_pick_with_no_rival_is_forced():
    assess = RUM500.bots.reviewer.assess
    assert assess(on_turn(position("2C 5D", "KH", stock=0)), [PASS]) == "forced"
    assert assess(on_turn(position("2C 5D", "KH")), [DRAW]) == "best"


@pytest.mark.parametrize(
    ("deal", "move", "kind", "better", "reason"),
    [
        (
            position("AC AD KS KH 2D 7C", "AS KD", others=2),
            "draw",
            "missed_dig",
            "take 2 / AC AD AS",
            "Digging to A♠ would have let 75 points be laid in this turn.",
        ),
        (
            ruinous_dig(),
            "take 8 / 2C 2D 2H",
            "poor_dig",
            "draw",
            "Digging to 2♥ took 8 cards, worth 74 points. Drawing was better.",
        ),
        (
            drawn("AH 4S 9D", "2C", known="AD AS"),
            "discard AH",
            "fed_opponent",
            "discard",
            "Seat 1 had taken A♦ A♠ from the pile, and A♥ melds with them.",
        ),
        (
            drawn("7H 8H 9H 2S", known="AS AD KH QD", others=10),
            "discard 7H",
            "missed_out",
            "meld 7H 8H 9H",
            "The whole hand could have been played out. The turn ended with 19 points in hand",
        ),
        (
            drawn("AC AD AS 5H 9D 2S", others=1),
            "discard 9D",
            "missed_meld",
            "meld AC AD AS",
            "Laying A♣ A♦ A♠ would have scored 45 points.",
        ),
        (
            drawn("6C 6H 6S 8C JC KD KH AS", "QD 2C 2S 3H", players=3),
            "discard 6H",
            "broke_meld",
            "",
            "This broke the set 6♣ 6♥ 6♠.",
        ),
    ],
)
def test_a_mistake_has_its_kind_its_better_move_and_its_reason(deal, move, kind, better, reason):
    (mark,) = marks_from(deal, move)
    assert mark.kind == kind and mark.grade != "inaccuracy"
    assert mark.better[0].move.startswith(better)
    assert str(mark.reason).startswith(reason)
