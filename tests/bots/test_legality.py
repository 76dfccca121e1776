import pytest

from games.bots.levels import LEVELS, choose_move
from games.rules.deal import Deal
from games.rules.options import CHOICES, HAND_SIZES, HouseRules
from tests.bots.positions import finish_turn, mixed_positions, on_turn, position, shuffled
from tests.rules.legal import legal_moves

EACH_RULE = [{}] + [{name: value} for name, values in CHOICES.items() for value in values[1:]]


@pytest.mark.parametrize("players", HAND_SIZES)
@pytest.mark.parametrize("rules", EACH_RULE, ids=str)
def test_bots_play_a_deal_to_its_end(players, rules):
    deck = shuffled(f"{players}{rules}")
    deal = Deal(deck, players=players, dealer=0, rules=HouseRules(**rules))
    while deal.outcome is None:
        finish_turn(deal, ("hard", "medium", "easy")[deal.turn % 3])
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


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="'expert'"):
        choose_move("expert", on_turn(position("AC 2D")))
