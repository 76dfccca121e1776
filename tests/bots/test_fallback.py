import pytest

from games.bots import fallback
from tests.bots.positions import mixed_positions, on_turn, position


def test_it_ends_any_turn_legally_in_two_moves():
    for deal in mixed_positions(range(20)):
        seat, after = deal.turn, deal.after(fallback.choose(on_turn(deal)))
        if deal.picked is None:
            after = after.after(fallback.choose(on_turn(after)))
        assert after.outcome or after.turn != seat


@pytest.mark.parametrize(
    ("hand", "top", "rules", "thrown"),
    [
        ("KH KD 9C 2S", "2D", {}, "9C"),
        ("KH KD KC 4S", "5S", {}, "4S"),
        ("AC 3D", "KS", {}, "3D"),
        ("AC 3D", "KS", {"rediscard": True}, "KS"),
        ("AC 3D", "KS", {"ace": "high_or_low"}, "AC"),
    ],
)
def test_it_throws_the_dearest_card_that_it_can_spare(hand, top, rules, thrown):
    deal = position(hand, top=top, moves=["take"], **rules)
    assert str(fallback.choose(on_turn(deal))) == f"discard {thrown}"
