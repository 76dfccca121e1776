import pytest

from games.engine.game import LEVELS
from games.family.rummy.options import HAND_SIZES, OPTIONS
from tests.bots.positions import (
    after_turn,
    choose_move,
    finish_turn,
    mixed_positions,
    on_turn,
    position,
    shuffled,
)
from tests.harness.decks import dealt
from tests.rules.legal import legal_moves

EACH_RULE = [{}] + [{o.name: value} for o in OPTIONS for value in list(o.values)[1:]]


@pytest.mark.parametrize("players", HAND_SIZES)
@pytest.mark.parametrize("rules", EACH_RULE, ids=str)
def test_bots_play_a_deal_to_its_end(players, rules):
    deck = shuffled(f"{players}{rules}")
    deal = dealt(deck, players=players, **rules)
    while deal.state.outcome is None:
        deal = after_turn(deal, ("hard", "medium", "easy")[deal.state.turn % 3])
        assert len(deal.moves) < 2000


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_take_over_at_any_point_of_a_turn(level):
    for deal in mixed_positions(range(20)):
        view = on_turn(deal)
        assert choose_move(level, view) in legal_moves(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_useless_card_that_a_person_took_is_not_thrown_back(level):
    deal = position("AC 2D", top="KS", moves=["take"])
    assert finish_turn(deal, level) in (["discard AC"], ["discard 2D"])
