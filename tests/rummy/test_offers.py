import pytest

from games.engine.offers import Selection
from games.family.rummy.game import RUMMY
from tests.harness.decks import WINNING_HAND, deal_of, pass_turns
from tests.harness.moves import board_of, on_turn
from tests.harness.positions.rummy import position

RUN = ["3C 4C 5C"]


def drawn(hand, card="KD", **setup):
    return on_turn(position(hand, draws=card, moves=["draw"], **setup))


@pytest.mark.parametrize(
    ("view", "cards", "spot", "reason"),
    [
        (drawn("6C 7C", table=RUN, meld_first=True), "6C 7C", "meld-1", "a meld of your own"),
        (drawn("6C", "7C", table=RUN, final_discard=True), "7C 6C", "meld-1", "keep a last card"),
        (drawn("7H 8H", "9H", final_discard=True), "7H 8H 9H", "meld", "keep a last card"),
    ],
)
def test_a_house_rule_is_named_as_the_reason(view, cards, spot, reason):
    answer = RUMMY.display.offers(view, Selection(tuple(cards.split())))
    assert answer.offers == () and reason in str(answer.advice)
    assert reason in str(RUMMY.display.why_not(view, Selection(tuple(cards.split())), spot))


@pytest.mark.parametrize(
    ("cards", "spot", "reason"),
    [
        ("8C 6C", "meld-1", "A run needs ranks in a row, with no gaps."),
        ("6C KD", "meld-1", "A run needs one suit."),
        ("", "meld-1", "Select a card to lay off first."),
        ("", "meld", "Select three or more cards that go together first."),
        ("6C 8C", "throw", "Select exactly one card to discard."),
        ("6C", "meld-2", "Nothing can be played there."),
    ],
)
def test_why_a_spot_takes_nothing(cards, spot, reason):
    assert (
        str(RUMMY.display.why_not(drawn("6C 8C", table=RUN), Selection(tuple(cards.split())), spot))
        == reason
    )


def test_several_cards_are_laid_off_in_an_order_that_works():
    offer = RUMMY.display.offers(
        drawn("6C 7C 2C AC", table=RUN), Selection(("7C", "AC", "6C", "2C"))
    ).at("meld-1")
    assert offer.moves == ("layoff 2C 1", "layoff AC 1", "layoff 6C 1", "layoff 7C 1")


@pytest.mark.parametrize(
    ("cards", "advice", "spots"),
    [
        ("9H 9S 9D", "That’s a set. Press Meld to play it.", "meld felt"),
        ("6C 7C 8C", "That’s a run. Press Meld to play it, or lay it off.", "meld felt meld-1"),
        ("6C 7C", "Press Seat 1’s run to lay these off.", "meld-1"),
        ("9H 9S", "Keep going: select the rest of the meld.", ""),
        ("9H KD", "A meld is three or more of one rank, or in a row in one suit.", ""),
        ("6C", "Lay off 6♣ on Seat 1’s run, or discard it.", "meld-1 throw discard"),
        ("9H", "Select the rest of its meld, or discard 9♥.", "throw discard"),
        ("KD", "Press Discard to throw K♦ and end your turn.", "throw discard"),
        ("QS", "You just took Q♠, so discard a different card.", ""),
    ],
)
def test_a_selection_gets_advice_and_lights_its_spots(cards, advice, spots):
    view = on_turn(position("6C 7C 8C 9H 9S 9D KD", top="QS", table=RUN, moves=["take"]))
    answer = RUMMY.display.offers(view, Selection(tuple(cards.split())))
    assert str(answer.advice) == advice
    assert [spot for offer in answer.offers for spot in offer.spots] == spots.split()


def test_throwing_a_card_that_fits_is_questioned_unless_it_goes_out():
    warning, better = (
        RUMMY.display.offers(drawn("6C", table=RUN), Selection(("6C",))).at("throw").caution
    )
    assert (str(warning), better.moves) == ("6♣ fits Seat 1’s run.", ("layoff 6C 1",))
    twice = drawn("6C", table=[*RUN, "6D 6H 6S"])
    assert RUMMY.display.offers(twice, Selection(("6C",))).at("throw").caution.better is None
    last = on_turn(position("6C", draws="2C", table=RUN, moves=["draw", "layoff 2C 1"]))
    assert RUMMY.display.offers(last, Selection(("6C",))).at("throw").caution is None


def test_the_prompt_points_things_out_only_with_hints():
    board = RUMMY.display.board(drawn("6C 9H", table=RUN))
    assert str(board.prompt) == "6♣ fits a meld. Select it, or a card to discard."
    assert str(board.plain_prompt) == "Select cards to meld or lay off, or one to discard."


def test_the_last_ten_idle_turns_are_counted_down():
    deal = pass_turns(deal_of(), 49)
    assert board_of(deal, None).notices == ()
    (notice,) = board_of(pass_turns(deal, 10), None).notices
    assert str(notice) == "The deal is blocked in 1 turn, unless a card is laid."


@pytest.mark.parametrize(
    ("moves", "allowed"),
    [
        (["draw"], True),
        (["meld AH 2H 3H", "layoff 4H 1"], True),
        (["undo", "UNDO"], True),
        (["layoff 4H 1", "discard KD"], False),
        (["undo", "layoff 4H 1"], False),
    ],
)
def test_only_undoable_moves_or_undos_go_together(moves, allowed):
    assert deal_of(WINNING_HAND).may_go_together(moves) == allowed


def test_the_fallback_draws_and_throws_the_dearest_card_with_no_partner():
    deal = position("KH KS KD 9C 4S", top="KC", draws="2H")
    assert str(RUMMY.bots.fallback(on_turn(deal))) == "draw"
    assert str(RUMMY.bots.fallback(on_turn(deal.after("draw")))) == "discard 9C"
