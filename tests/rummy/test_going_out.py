from pathlib import Path

import pytest

from games.engine.cards import PACK
from games.family.rummy.bots.going_out import way_out
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import (
    after_turn,
    can_go_out,
    finish_turn,
    mixed_positions,
    position,
)

WHOLE_HANDS = [
    line
    for line in Path(__file__).with_name("whole-hands.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]
both_levels = pytest.mark.parametrize("level", ["medium", "hard"])


def goes_out(deal, level):
    deal = after_turn(deal, level)
    return deal.state.outcome is not None and deal.state.outcome.winner == 0


@both_levels
@pytest.mark.parametrize("final_discard", [False, True])
def test_hands_that_the_longest_meld_would_spoil(level, final_discard):
    assert len(WHOLE_HANDS) == 100
    for hand in WHOLE_HANDS:
        top, drawn = [card for card in PACK if card not in hand][-2:]
        deal = position(hand, top=top, draws=drawn, moves=["draw"], final_discard=final_discard)
        assert goes_out(deal, level), hand


@both_levels
@pytest.mark.parametrize(
    ("hand", "setup"),
    [
        ("5H 6H KD", {"top": "7H"}),
        ("9H 4H 2C", {"top": "8H", "table": ["5H 6H 7H"]}),
        ("7H 8H", {"top": "KC", "table": ["7C 7D 7S", "4H 5H 6H"]}),
        ("8H 8C 8D 8S 9H", {"top": "KC", "table": ["5H 6H 7H"]}),
        ("2C 2D 2S 8H", {"top": "KC", "table": ["5H 6H 7H"], "meld_first": True}),
        ("5H 6H 7H", {"top": "8H", "final_discard": True}),
        ("QS KS", {"top": "AS", "ace": "high_or_low"}),
        ("KS 2S", {"top": "AS", "ace": "wrap"}),
        ("2S 9D", {"top": "AS", "table": ["JS QS KS"], "ace": "wrap"}),
        ("7C 7D 7H JK JK", {"top": "7S", "jokers": "two"}),
        ("5H 6H 7H 8H 7C JK KD", {"top": "7D", "jokers": "two"}),
        ("2C 2D KD", {"top": "8H", "table": ["7H JK=8H 9H"], "jokers": "two"}),
        ("JK 2C", {"top": "9H", "table": ["5H 6H 7H"], "jokers": "two"}),
        ("5H 5H 6H 6H 7H", {"top": "7H", "packs": "two"}),
        ("2C 2D 2S 8H 9H 4C", {"top": "TH", "opening": "thirty"}),
    ],
)
def test_takes_the_discard_to_go_out(level, hand, setup):
    deal = position(hand, **setup)
    assert goes_out(deal, level)
    assert finish_turn(deal, level)[0] == "take"


@pytest.mark.parametrize(
    ("hand", "setup"),
    [
        ("8H", {"top": "4H", "table": ["5H 6H 7H"], "meld_first": True}),
        ("5H 6H", {"top": "7H", "final_discard": True}),
        ("QS KS", {"top": "AS"}),
        ("5H JK", {"top": "JK", "jokers": "two"}),
        ("8H 2C", {"top": "8H", "table": ["5H 6H 7H"], "packs": "two"}),
        ("2C 2D 2S 4H 5H", {"top": "6H", "opening": "thirty"}),
    ],
)
def test_sees_no_way_out_that_the_rules_forbid(hand, setup):
    assert way_out(on_turn(position(hand, **setup))) == ()


@pytest.mark.slow
def test_finds_exactly_the_ways_out_that_trying_every_move_finds():
    found = 0
    for deal in mixed_positions(range(40)):
        line = way_out(on_turn(deal))
        # Trying every move takes too long in a long hand with jokers.
        if deal.state.rules.are_classic or len(on_turn(deal).hand) <= 6:
            assert bool(line) == can_go_out(deal)
        if line:
            found += 1
            for move in line:
                deal = deal.after_move(move)
            assert deal.state.outcome.winner is not None
    assert found > 30
