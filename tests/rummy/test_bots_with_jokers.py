"""Every level under the rules of families: jokers, copies and an opening."""

import pytest

from games.engine.bots import LEVELS
from games.engine.cards import JOKER
from games.family.rummy.bots.card_sets import cards_in
from games.family.rummy.bots.memory import recall
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import TAKE
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import (
    after_turn,
    altered,
    choose_move,
    finish_turn,
    mixed_positions,
    position,
)

every_level = pytest.mark.parametrize("level", LEVELS)
LOOSE = "2C 9D QS 5S"
WITH_JOKER = ["7H JK=8H 9H"]


@every_level
@pytest.mark.parametrize("top", ["JK", "8H"])
def test_takes_a_joker_or_a_card_that_wins_one(level, top):
    deal = position(LOOSE, top=top, table=WITH_JOKER, jokers="two")
    assert choose_move(level, on_turn(deal)) == TAKE


@every_level
def test_swaps_for_a_joker(level):
    deal = position(LOOSE, draws="8H", table=WITH_JOKER, laid=True, jokers="two", moves=["draw"])
    assert finish_turn(deal, level)[0] == "swap 8H 1"


@every_level
@pytest.mark.parametrize("final_discard", [False, True])
def test_opens_with_several_melds_as_soon_as_they_count_enough(level, final_discard):
    def lays(hand):
        rules = {"opening": "thirty", "jokers": "two", "final_discard": final_discard}
        deal = position(f"{hand} QS 9D", draws="KD", moves=["draw"], **rules)
        return {" ".join(meld.cards) for meld in after_turn(deal, level).state.melds}

    assert lays("3C 3D 3H 5H 6H JK") == set()
    assert lays("4C 4D 4S 5H 6H JK") == {"4C 4D 4S", "5H 6H JK=7H"}


@every_level
@pytest.mark.parametrize(("other", "idle"), [("AD", 0), ("", IDLE_TURNS_TO_BLOCK - 1)])
def test_is_not_left_with_a_joker_when_the_deal_is_about_to_end(level, other, idle):
    deal = position(LOOSE, draws="JK", table=["4H 5H 6H"], other=other, jokers="two")
    deal = after_turn(altered(deal.after("draw"), idle_turns=idle), level)
    assert JOKER not in (*deal.state.hands[0], *deal.state.pile)


@every_level
def test_lays_a_card_off_rather_than_throw_it_when_the_rest_are_barred(level):
    deal = position("7H KS", top="KS", table=["4H 5H 6H"], packs="two", moves=["take"])
    assert finish_turn(deal, level) == ["layoff 7H 1", "discard KS"]


@pytest.mark.slow
def test_nobody_throws_a_joker_while_another_card_may_go():
    views = [on_turn(deal) for deal in mixed_positions(range(0, 30, 2))]
    views = [view for view in views if view.has_drawn and JOKER in view.hand]
    assert len(views) > 50
    for view in views:
        for move in (RUMMY.bots.fallback(view), *(choose_move(level, view) for level in LEVELS)):
            if str(move) == "discard JK":
                assert set(view.my_turn.possible_discards()) == {JOKER}


def test_copies_and_a_swapped_joker_are_counted():
    moves = ["draw", "discard KS", "draw", "swap 8H 1", "discard 4S"]
    rules = {"packs": "two", "jokers": "two"}
    deal = position("KS QH 2C", draws="AH 3D", other="8H 4S 8D", table=WITH_JOKER, **rules)
    memory = recall(on_turn(deal.after_all(moves)))
    assert cards_in(memory.taken[1]) == [JOKER]
    assert [cards_in(memory.unseen).count(card) for card in ("JK", "8H", "KS", "8D")] == [
        3,
        1,
        1,
        2,
    ]
