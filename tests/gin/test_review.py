from random import Random

import pytest

from tests.harness.moves import review_of, sent
from tests.harness.positions.gin import GIN_HAND, SEVEN, drawn, idle, opening, played
from tests.harness.redeal import redealt

LONG_DEAL = "KD 2S JC 3S JD 4D TC 6S 9D 8D KS 7S JH 8C 9S 7C 6C 6D 5D 4C TS"


def moments(deal, seat=0):
    return [moment for moment in review_of(deal) if moment.seat == seat]


def told(moment):
    return str(moment.title), str(moment.reason)


def test_a_gin_thrown_away():
    (moment,) = moments(drawn(GIN_HAND, spades_double=True).after("discard KD"))
    assert told(moment) == ("Missed gin", "Knocking with K♦ would have been gin.")
    assert (moment.index, moment.certain, moment.cost) == (3, True, 50)


def test_a_gin_left_on_the_pile():
    (moment,) = moments(opening("6H 7H 8H 9H QC QD QS 2C 3C KS", up="4C").after("pass"))
    assert told(moment) == ("Missed gin", "Taking 4♣ would have made gin.")
    assert [step.move.split(" /")[0] for step in moment.better] == ["take", "knock KS"]


def test_gin_is_a_mistake_only_when_big_gin_was_there():
    assert moments(sent(drawn(GIN_HAND, stock="QH"), "knock QH")) == []
    (moment,) = moments(sent(drawn(GIN_HAND, stock="QH", big_gin=True), "knock QH"))
    assert (str(moment.title), moment.cost) == ("Missed big gin", 6)


def test_a_late_knock_is_risky_even_when_it_wins_and_an_early_one_is_not():
    assert moments(sent(drawn(SEVEN), "knock KD")) == []
    deal = idle(drawn(SEVEN, stock=LONG_DEAL), 20)
    deal = sent(deal, "knock TS")
    (moment,) = moments(deal)
    assert deal.state.outcome.winner == 0 and not moment.certain
    assert str(moment.title) == "Risky knock"
    assert "Seat 1 had played 10 turns, so deadwood of 7 risked" in str(moment.reason)


def test_a_discard_that_fed_a_known_meld():
    deal = opening(
        "9S JH 2C 3C 4C 6H 6D AD KS TS", "KH KC QC TD 7C 2H 7D 5C 3H AS", up="8S", stock="KD QH"
    )
    deal = deal.after_all(["pass", "take", "discard KH", "draw", "discard 9S", "take"])
    moment = moments(deal.after_all(["discard KC", "draw", "discard TS"]))[-1]
    assert str(moment.title) == "Fed a known meld"
    assert "Seat 1 had taken 8♠ 9♠ from the pile, and 10♠ melds with them." in str(moment.reason)


@pytest.mark.slow
def test_better_lines_are_legal_and_unseen_cards_change_nothing():
    chance, titles = Random(0), set()
    for deal in played(40, ("easy", "easy"), slips=0.2):
        positions = deal.positions()
        for moment in review_of(deal):
            titles.add(str(moment.title))
            before = positions[moment.index]
            assert moment.better[0].move != str(deal.moves[moment.index])
            better = before.after_all(step.move for step in moment.better)
            assert not moment.certain or better.state.outcome.ending in ("gin", "big_gin")
        unfinished = positions[-2]
        assert moments(redealt(unfinished, 0, chance)) == moments(unfinished)
    assert {"Missed gin", "Risky knock", "Risky discard"} <= titles


@pytest.mark.slow
def test_the_hard_bot_is_never_criticised():
    assert not any(moments(deal) for deal in played(60, ("hard", "medium")))
