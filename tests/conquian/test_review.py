from games.engine.review import review_deal
from games.family.conquian.game import CONQUIAN
from games.family.conquian.state import DRAWN
from tests.harness.moves import marks_of, on_turn
from tests.harness.positions.conquian import makes_eleven, position
from tests.harness.samples import finished

TEN = "AC 2C 3C 4C 4D 5D 6D 7D JS QS"


def test_a_missed_eleven_is_a_blunder_at_any_stake():
    (mark,) = marks_of(position("pass", hands=[TEN], stock="KS"))
    assert (mark.index, mark.kind, mark.grade) == (0, "missed_out", "blunder")
    assert str(mark.reason) == "K♠ and the whole hand would have made eleven."
    assert mark.better[0].move == f"use {TEN}"
    assert marks_of(position("pass", hands=[TEN], stock="KS", outcomes=[DRAWN] * 2)) == (mark,)


def test_a_meld_thrown_from_the_hand():
    hand = "5C 5D JS QS KS 2H 3H 7D AC KH"
    (mark,) = marks_of(position("use 5C 5D", "discard QS", hands=[hand], stock="5H"))
    assert str(mark.reason) == "This broke the meld J♠ Q♠ K♠, which was ready in the hand."


def test_passing_a_card_that_cannot_be_used_is_no_choice():
    assert review_deal(CONQUIAN, position("pass", stock="3D")).choices == (0, 0)


def test_what_a_reason_says_is_true():
    checked = set()
    for deal in finished(CONQUIAN):
        positions = deal.positions()
        for mark in marks_of(deal):
            before, better = positions[mark.index], mark.better[0]
            values = dict(mark.reason.values)
            checked |= set(values)
            if "wanted" in values:
                assert makes_eleven(before, better.move, values["wanted"])
            if "melded" in values:
                assert before.after(better.move).state.layouts[mark.seat].size == values["melded"]
            if mark.kind == "missed_force":
                assert on_turn(before.after(better.move)).is_forced
            if mark.kind == "missed_out":
                assert before.after(better.move).state.outcome.winner == mark.seat
    assert "wanted" in checked
