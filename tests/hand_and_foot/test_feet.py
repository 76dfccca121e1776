"""A foot is unseen until it is picked up, and picking it up is final."""

from random import Random

import pytest

from games.engine.moves import IllegalMove
from games.family.common.canastas.cards import in_order
from tests.harness.moves import played_by
from tests.harness.positions.hand_and_foot import FOOT, dealt, position
from tests.harness.redeal import redealt

KINGS = "KC KD KH"
HELD = in_order(FOOT.split())


def test_a_meld_brings_up_the_foot_and_the_turn_goes_on():
    view = position("KS", ours=KINGS, drawn=True).after("meld KS on 1").view(0)
    assert (view.hand, view.on_turn, view.foot_sizes) == (HELD, True, (0, 11, 11, 11))
    assert view.log[-1][:3] == (0, "foot", ()) and view.new == ()


def test_a_discard_brings_up_the_foot_and_ends_the_turn():
    view = position("4S", ours=KINGS, drawn=True).after("discard 4S").view(0)
    assert (view.hand, view.on_turn) == (HELD, False)


def test_the_piles_cards_arrive_before_the_hand_is_counted():
    def after_taking(pile):
        return position("KS KS", ours=KINGS, pile=pile).after("take KS KS on 1").view(0).hand

    assert (after_taking("4C KC"), after_taking("KC")) == (("4C",), HELD)


def test_a_meld_that_brings_up_the_foot_is_final_and_so_are_those_before_it():
    first = position("KS KS", ours=KINGS, drawn=True).after("meld KS on 1")
    up = first.after("meld KS on 1")
    assert first.can_undo and not up.can_undo
    assert up.after_all(["meld AS AS AH", "undo"]) == up
    with pytest.raises(IllegalMove, match="picked up your foot"):
        up.after("undo")


@pytest.mark.parametrize("guess", ["AS AS AH", "QS QS QH"])
def test_no_move_can_be_sent_with_one_that_brings_up_the_foot_to_learn_what_it_holds(guess):
    deal = position("KS KS", ours=KINGS, drawn=True)
    assert deal.may_go_together(["meld KS on 1", "meld KS on 1"])
    assert not deal.may_go_together(["meld KS KS on 1", f"meld {guess}"])


@pytest.mark.parametrize(
    ("foot", "stock", "hand", "laid_out", "ending"),
    [
        ("3H AS", "3D 9C 4C", ("AS", "9C"), 2, None),
        ("3H AS", "9C", ("AS", "9C"), 1, "stock"),
        ("3H 3H AS", "9C", ("AS", "9C"), 2, "stock"),
        ("3H 3H", "3D", (), 3, "stock"),
    ],
)
def test_a_foots_red_threes_are_replaced_before_the_stock_is_checked(
    foot, stock, hand, laid_out, ending
):
    deal = position("4S", ours=KINGS, drawn=True, foot=foot, stock=stock, red_threes="bonus")
    state = deal.after("discard 4S").state
    assert (state.hands[0], len(state.sides[0].red_threes)) == (hand, laid_out)
    assert (state.outcome and state.outcome.ending) == ending
    # The shuffle check draws one card for each that is logged as replaced.
    replaced = sum(len(event.cards) for event in state.log if event.kind == "replace")
    assert replaced == len(stock.split()) - len(state.stock)


def test_a_foot_of_only_red_threes_ends_the_deal_with_nobody_out():
    deal = position("KS", ours=KINGS, drawn=True, foot="3H 3D", stock="", red_threes="bonus")
    assert deal.after("meld KS on 1").state.outcome[1:] == (None, "stock")


@pytest.mark.parametrize("red_threes", ["minus_500", "bonus"])
def test_a_redeal_changes_a_seats_own_foot_and_not_its_view(red_threes):
    deal, chance, changed = dealt(3, red_threes=red_threes), Random(0), 0
    while deal.state.outcome is None:
        seat = deal.state.turn
        twin = redealt(deal, seat, chance)
        assert twin.view(seat) == deal.view(seat)
        if foot := deal.state.feet[seat]:
            assert twin.state.feet[seat] != foot
            changed += 1
        _, deal = played_by(deal, "easy")
    assert changed > 10 and not all(deal.state.feet)
