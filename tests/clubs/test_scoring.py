import pytest

from clubs.scoring import PARTS, margins, points
from games.family import GAMES


@pytest.mark.parametrize(
    ("places", "sides", "shares"),
    [
        ((2, 1), (0, 1), (0, 1)),
        ((1, 1), (0, 1), (1 / 2, 1 / 2)),
        ((1, 2, 3, 4), range(4), (1, 2 / 3, 1 / 3, 0)),
        ((1, 1, 3, 4), range(4), (5 / 6, 5 / 6, 1 / 3, 0)),
        ((1, 2, 2, 2, 5, 6), range(6), (1, 3 / 5, 3 / 5, 3 / 5, 1 / 5, 0)),
        ((2, 1, 2, 1), (0, 1, 0, 1), (0, 1, 0, 1)),
        ((1, 2, 3, 1, 2, 3), (0, 1, 2) * 2, (1, 1 / 2, 0) * 2),
        # The third seat left, and their partner went on to win.
        ((1, 2, 4, 2), (0, 1, 0, 1), (1, 0, 0, 0)),
    ],
)
def test_first_scores_one_and_last_nothing_with_ties_shared(places, sides, shares):
    assert points(places, sides) == [round(share * PARTS) for share in shares]


def test_no_game_has_so_many_sides_that_a_share_would_be_rounded():
    sides = {len(set(game.sides(seats))) for game in GAMES.values() for seats in game.seats}
    assert all(PARTS % (2 * (count - 1)) == 0 for count in sides)


def test_the_margin_is_the_lead_over_the_best_other_side():
    assert margins((50, 20, -5), range(3), lowest_wins=False) == [30, -30, -55]
    assert margins((50, 20, -5), range(3), lowest_wins=True) == [-55, -25, 25]
    assert margins((900, 300) * 2, (0, 1, 0, 1), lowest_wins=False) == [600, -600] * 2
