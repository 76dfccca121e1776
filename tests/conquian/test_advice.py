"""The bots and their hints."""

import pytest

from games.engine.moves import IllegalMove
from games.engine.offers import Selection
from games.engine.options import Length
from games.engine.simulation import Entrant, play_match
from games.engine.state import Outcome
from games.family.conquian.bots.drawn_deals import draw_worth
from games.family.conquian.bots.goals import short_melds
from games.family.conquian.cards import BIT
from games.family.conquian.game import CONQUIAN
from games.family.conquian.judge import uses
from games.family.conquian.moves import PASS
from tests.harness.moves import marks_of, on_turn
from tests.harness.positions.conquian import MELD_NINE, NINE, makes_eleven, position
from tests.harness.samples import positions, some_positions

# Seat 0 has ten melded and no hand, so 4♣ would end the deal. Seat 1 holds it, and has a use.
CORNERED = {"hands": [NINE, "4C 2H 2S 5H 6H 3S 4S QH KH QC"], "stock": "KS JD 2D"}
TO_CORNER = (MELD_NINE, "discard KC", "pass", "pass", "use", "discard 4H")


def choice(level, deal):
    return CONQUIAN.bots.levels[level](on_turn(deal), 0)


def test_easy_uses_every_card_it_can_and_all_take_an_eleven():
    wins = 0
    for deal in positions(CONQUIAN):
        legal = uses(on_turn(deal))
        if legal:
            assert len(choice("easy", deal).cards) == max(len(move.cards) for move in legal)
            assert choice("easy", deal) != PASS
        if any(deal.after_move(move).state.outcome for move in legal):
            wins += 1
            for level in CONQUIAN.bots.levels:
                assert deal.after_move(choice(level, deal)).state.outcome.winner == deal.state.turn
    assert wins > 5


@pytest.mark.slow
def test_hard_beats_easy():
    hard, easy = entrants = [Entrant("hard"), Entrant("easy")]
    rules = CONQUIAN.rulebook.rules_from({})
    for number in range(60):
        play_match(CONQUIAN, entrants, rules, Length(target=3), seed=0, number=number)
    assert hard.wins > 1.3 * easy.wins


def test_hard_keeps_back_the_card_that_would_end_the_deal_and_the_review_knows():
    deal = position(*TO_CORNER, "use 5H 6H", **CORNERED)
    assert choice("hard", deal).cards != ("4C",)
    assert "Seat 0 is likelier to win with 4♣" in str(CONQUIAN.bots.hint(on_turn(deal), 0).reason)
    mark = marks_of(deal.after_all(["discard 4C", "use"]))[-1]
    assert (mark.seat, mark.grade, mark.kind) == (1, "blunder", "fed_opponent")
    assert str(mark.reason).startswith("4♣ was sure to give Seat 0 eleven")


def test_hard_forces_a_card_on_a_player_with_two_left():
    hands = ["2D 2S 3C 3S 4D 5S 7D AD KC QD", "4C 5C 6D 7C 7H 7S JD JH KH KS"]
    moves = (
        *("pass", "pass", "use JD JH", "discard 6D", *["pass"] * 6, "use KH KS", "discard 7S"),
        *("pass", "pass", "use", "discard 7H", "pass", "use 2S 3S", "discard KC", "use"),
        *("discard 7C", *["pass"] * 4, "use 2D 5S"),
    )
    deal = position(*moves, hands=hands, stock="QS JS 6S AH KD JC 4S AC 2H")
    hint = CONQUIAN.bots.hint(on_turn(deal), 0)
    assert str(hint.reason) == "Discard Q♦: Seat 1 must use it, which may spoil their hand."
    assert on_turn(deal.after(hint.move)).is_forced
    assert marks_of(deal.after("discard 3C"))[-1].kind == "missed_force"


@pytest.mark.parametrize(
    ("length", "winners", "worth"),
    [
        (Length(target=3), [], 0),
        (Length(target=3), [0, 1, 1], 1),  # A win or a draw leaves one deal to decide the match.
        (Length(target=3), [0, 0, 1], -1),
        (Length(target=3), [0, 1, 1, None], 0),
        (Length(target=50), [1, 1], 0),
        (Length(deals=2), [0], 1),
        (Length(deals=4), [0, 0, 0], 0),
    ],
)
def test_what_a_drawn_deal_is_worth(length, winners, worth):
    outcomes = [Outcome((int(seat == 0), int(seat == 1)), seat, "turned") for seat in winners]
    deal = position(outcomes=outcomes, length=length)
    assert draw_worth(on_turn(deal)) == pytest.approx(worth)


def could_meld(view, card):
    live = view.hand | view.layout.cards | view.unseen
    return any(meld & BIT[card] for meld in short_melds(live))


def test_what_a_hint_says_is_true():
    checked = set()
    for deal in some_positions(CONQUIAN, 400):
        view = on_turn(deal)
        hint = CONQUIAN.bots.hint(view, 0)
        after, values = deal.after(hint.move), dict(hint.reason.values)
        assert hint.move == str(choice("hard", deal))
        if "wanted" in values:
            checked.add("wanted")
            assert makes_eleven(deal, hint.move, values["wanted"])
        elif "wins the deal" in hint.reason.message:
            checked.add("wins")
            assert after.state.outcome.winner == view.seat
        elif "cannot pass" in hint.reason.message:
            checked.add("forced")
            with pytest.raises(IllegalMove):
                deal.after("pass")
        elif "no way to use" in hint.reason.message:
            checked.add("no use")
            assert not any(
                CONQUIAN.display.offers(view, Selection(c)).at("use")
                for c in CONQUIAN.display.likely_selections(view)
            )
        elif "are gone" in hint.reason.message:
            checked.add("gone")
            assert not could_meld(view, hint.cards[0])
    assert checked == {"wanted", "wins", "forced", "no use", "gone"}
