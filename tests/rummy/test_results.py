from games.engine.state import Outcome
from games.family.rummy.game import RUMMY
from tests.harness.decks import WINNING_HAND, WINNING_TURN, deal_of, pass_turns
from tests.harness.moves import board_of


def test_a_rummy_shows_the_last_turn_and_the_doubled_hand():
    deal = deal_of(WINNING_HAND, "AC 2C 3D 4C 5D 6C 7H 8C 9D KH", stock="KD")
    state = deal.after_all(WINNING_TURN).state
    headlines = [str(RUMMY.display.result(state, viewer).headline) for viewer in (0, 1)]
    assert headlines == ["You went *rummy!*", "Seat 0 went *rummy!*"]
    _, explanation, legend, medal, detail, _ = RUMMY.display.result(state, None)
    assert "penalty is doubled" in str(*explanation)
    assert (str(legend), medal) == ("Ace 1 · Court cards 10", "×2")
    assert detail.hands[1][1:] == (tuple(range(1, 11)), 55, 110)
    assert (len(detail.last_laid), detail.last_discard) == (3, ("KD",))
    sign, _, cell = RUMMY.display.mark(state.outcome, state.rules)
    assert (sign, str(cell)) == ("×2", "out")


def test_a_blocked_deal_says_why():
    state = pass_turns(deal_of(stock="2S"), 60).state
    result = RUMMY.display.result(state, 0)
    assert str(result.headline) == "Deal 1 was *blocked*"
    assert " ".join(map(str, result.explanation)) == (
        "Nothing was laid for 60 turns. Everyone counts their own hand."
    )
    assert RUMMY.display.mark(state.outcome, state.rules).sign == "⊘"


def test_penalties_are_tallied_only_where_they_are_scored():
    outcomes = [
        Outcome((0, 40), 0, "rummy"),
        Outcome((0, 9), 0, "out"),
        Outcome((12, 0), 1, "rummy"),
        Outcome((5, 7), None, "blocked"),
    ]
    counts = {"deals_won": 2, "rummies": 1, "penalty_deals": 4, "penalty": 17}
    assert RUMMY.about.tally(outcomes, RUMMY.rulebook.rules_from({}), 0) == counts
    by_winner = RUMMY.about.tally(outcomes, RUMMY.rulebook.rules_from({"scoring": "winner"}), 0)
    assert by_winner == counts | {"penalty_deals": 0, "penalty": 0}


def test_a_draw_is_named_only_to_those_given_the_card():
    deal = deal_of(stock="KD").after("draw")
    told = [
        RUMMY.display.describe_event(deal.events[0], seat, board_of(deal, seat).new)
        for seat in (0, 1)
    ]
    assert list(map(str, told)) == ["You drew K♦ from the stock", "Seat 0 drew from the stock"]
