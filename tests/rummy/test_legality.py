import pytest

from games.engine.bots import LEVELS
from games.family.rummy.game import RUMMY
from games.family.rummy.options import HAND_SIZES, OPTIONS, PRESETS
from tests.harness.decks import dealt
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import (
    after_turn,
    choose_move,
    finish_turn,
    mixed_positions,
    position,
    shuffled,
)

EACH_RULE = [{}] + [{o.name: value} for o in OPTIONS for value in list(o.values)[1:]]
TABLES = [
    (players, rules)
    for rules in (*EACH_RULE, PRESETS[-1].rules)
    for players in HAND_SIZES
    if not RUMMY.rulebook.objection(RUMMY.rulebook.rules_from(rules), players)
]


@pytest.mark.parametrize(("players", "rules"), TABLES, ids=str)
def test_bots_play_a_deal_to_its_end(players, rules):
    deck = shuffled(f"{players}{rules}", RUMMY.rulebook.rules_from(rules).pack)
    deal = dealt(deck, players=players, **rules)
    while deal.state.outcome is None:
        deal = after_turn(deal, ("hard", "medium", "easy")[deal.state.turn % 3])
        assert len(deal.moves) < 2000


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_take_over_at_any_point_of_a_turn(level):
    for deal in mixed_positions(range(12)):
        move = choose_move(level, on_turn(deal))
        assert deal.after(str(move)).moves[-1] == move
        assert not (move.more and deal.state.rules.are_classic)


@pytest.mark.parametrize("level", LEVELS)
def test_a_useless_card_that_a_person_took_is_not_thrown_back(level):
    deal = position("AC 2D", top="KS", moves=["take"])
    assert finish_turn(deal, level) in (["discard AC"], ["discard 2D"])
