import pytest

from games.engine.review import review_deal
from games.family.gin.card_sets import BIT, melding_with, set_of
from games.family.gin.choices import deadwood_after
from games.family.gin.deadwood import least_deadwood
from games.family.gin.game import GIN
from tests.harness.broken_runs import THROWS, broken_runs
from tests.harness.moves import marks_of, on_turn, sent
from tests.harness.positions.gin import GIN_HAND, SEVEN, drawn, idle, opening, played

LONG_DEAL = "KD 2S JC 3S JD 4D TC 6S 9D 8D KS 7S JH 8C 9S 7C 6C 6D 5D 4C TS"


def last_mark(deal):
    """The mark of the deal's last move, if it has one."""
    return next((mark for mark in marks_of(deal) if mark.index == len(deal.moves) - 1), None)


def told(mark):
    return mark.grade, mark.kind, str(mark.reason)


def test_both_broken_runs_are_marked_and_the_winning_knock_is_not():
    deal = broken_runs()
    assert deal.state.outcome.points == (0, 43)
    marks = marks_of(deal)
    assert tuple(mark.index for mark in marks) == THROWS
    assert list(map(told, marks)) == [
        ("blunder", "broke_meld", "This broke the run 10♦ J♦ Q♦, and added 20 deadwood."),
        ("blunder", "broke_meld", "This broke the run J♦ Q♦ K♦, and added 20 deadwood."),
    ]


def test_the_draw_after_two_passes_is_no_choice():
    assert review_deal(GIN, drawn(SEVEN)).choices == (1, 1)


def test_a_gin_thrown_away():
    mark = last_mark(drawn(GIN_HAND).after("discard KD"))
    assert told(mark) == ("blunder", "missed_out", "Knocking with K♦ would have been gin.")


def test_a_gin_left_on_the_pile():
    mark = last_mark(opening("6H 7H 8H 9H QC QD QS 2C 3C KS", up="4C").after("pass"))
    assert told(mark) == ("blunder", "missed_out", "Taking 4♣ would have made gin.")
    assert [step.move.split(" /")[0] for step in mark.better] == ["take", "knock KS"]


def test_gin_is_a_mistake_only_when_big_gin_was_there():
    assert last_mark(sent(drawn(GIN_HAND, stock="QH"), "knock QH")) is None
    mark = last_mark(sent(drawn(GIN_HAND, stock="QH", big_gin=True), "knock QH"))
    assert (mark.grade, mark.kind) == ("mistake", "missed_out")


def test_a_late_knock_is_risky_even_when_it_wins_and_an_early_one_is_not():
    assert last_mark(sent(drawn(SEVEN), "knock KD")) is None
    deal = sent(idle(drawn("5H 6H 7H 8H 9H TH QC QD QS 4S", stock=LONG_DEAL), 20), "knock TS")
    assert deal.state.outcome.winner == 0
    assert "Seat 1 had played 10 turns, so deadwood of 4 risked" in str(last_mark(deal).reason)


def test_a_knock_that_shows_more_deadwood_than_it_need():
    deal = drawn("6H 7H 8H QC QD QS AC 2D 4S AD", stock="9H")
    mark = last_mark(deal.after("knock 2D / 6H 7H 8H 9H / QC QD QS"))
    assert told(mark)[1:] == (
        "poor_knock",
        "This knock showed deadwood of 6. The best one, with 4♠, would have shown 4.",
    )


def test_a_knock_let_go_when_it_would_have_won_the_match():
    mark = last_mark(drawn(SEVEN, totals=(99, 0)).after("discard KD"))
    assert told(mark)[1:] == (
        "missed_knock",
        "Knocking with K♦ would have shown deadwood of 7, before Seat 1 could improve.",
    )


def test_a_discard_that_fed_a_known_meld():
    deal = opening(
        "9S JH 2C 3C 4C 6H 6D AD KS TS", "KH KC QC TD 7C 2H 7D 5C 3H AS", up="8S", stock="KD QH"
    )
    deal = deal.after_all(["pass", "take", "discard KH", "draw", "discard 9S", "take"])
    mark = last_mark(deal.after_all(["discard KC", "draw", "discard TS"]))
    assert mark.kind == "fed_opponent"
    assert "Seat 1 had taken 8♠ 9♠ from the pile, and 10♠ melds with them." in str(mark.reason)


def deadwood(deal, seat):
    return least_deadwood(set_of(deal.state.hands[seat]))


@pytest.mark.slow
def test_what_a_reason_says_is_true():
    kinds = set()
    for deal in played(40, ("easy", "easy"), slips=0.2):
        positions = deal.positions()
        for mark in marks_of(deal):
            kinds.add(mark.kind)
            seat, values, message = mark.seat, dict(mark.reason.values), mark.reason.message
            before, after = positions[mark.index : mark.index + 2]
            better = before.after_all(step.move for step in mark.better)
            if mark.kind == "missed_out":
                assert better.state.outcome.ending in ("gin", "big_gin")
            if "added" in values:
                assert deadwood(after, seat) - deadwood(before, seat) == values["added"] > 0
                assert set(values["meld"]) - set(after.state.hands[seat])
            if "meld" in values:
                assert least_deadwood(set_of(values["meld"])) == 0
                assert set(values["meld"]) <= {*before.state.hands[seat], *better.state.hands[seat]}
            if "after" in values:
                assert values["before"] == deadwood(before, seat)
                assert values["after"] == min(deadwood_after(on_turn(better)).values())
            if "least" in values:
                assert values["deadwood"] == deadwood(after, seat) > values["least"]
                assert values["least"] == deadwood(better, seat)
            if "taken" in values:
                assert set(values["taken"]) <= set(before.state.hands[1 - seat])
            if "made no meld" in message:
                assert not BIT[values["card"][0]] & melding_with(set_of(before.state.hands[seat]))
            for out in values.get("outs", ()):
                assert out not in (*before.state.pile, *before.state.hands[seat])
                helps = [
                    makes_gin(each, out) if "gin" in message else BIT[out] & melding_with(each)
                    for each in (set_of(better.state.hands[seat]), set_of(after.state.hands[seat]))
                ]
                assert helps[0] and not ("gave up" in message and helps[1])
    assert kinds >= set(GIN.bots.reviewer.kinds) - {"poor_knock", "missed_knock"}


def makes_gin(hand, card):
    return any(not least_deadwood(hand ^ bit | BIT[card]) for bit in BIT.values() if bit & hand)
