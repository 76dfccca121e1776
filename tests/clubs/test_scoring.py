import pytest

from clubs.scoring import PARTS, leads, margins, points, scaled
from games.engine.scoring import places as places_of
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
    ],
)
def test_first_scores_one_and_last_nothing_with_ties_shared(places, sides, shares):
    assert points(places, sides) == [round(share * PARTS) for share in shares]


def test_no_game_has_so_many_sides_that_a_share_would_be_rounded():
    sides = {
        len(set(game.rulebook.sides(seats)))
        for game in GAMES.values()
        for seats in game.rulebook.seats
    }
    assert all(PARTS % (2 * (count - 1)) == 0 for count in sides)


def test_the_margin_is_the_lead_over_the_best_other_side():
    assert leads((50, 20, -5), range(3), lowest_wins=False) == [30, -30, -55]
    assert leads((50, 20, -5), range(3), lowest_wins=True) == [-55, -25, 25]
    assert leads((900, 300) * 2, (0, 1, 0, 1), lowest_wins=False) == [600, -600] * 2


@pytest.mark.parametrize(
    ("totals", "sides", "leavers", "shares", "expected"),
    [
        ((30, 0), (0, 1), (), (1, 0), [30, -30]),
        ((45, 0), (0, 1), (0,), (0, 1), [-100, 0]),
        ((0, 145), (0, 1), (0,), (0, 1), [-145, 145]),
        ((45, 0), (0, 1), (0, 1), (0, 0), [-100, -100]),
        ((90, 50, 20, 0), range(4), (0, 3), (0, 1, 2 / 3, 0), [-100, 30, -30, -100]),
        ((70, 20) * 2, (0, 1, 0, 1), (2,), (1, 0, 0, 0), [50, -50, -100, -50]),
    ],
)
def test_a_leaver_gains_nothing_and_costs_nothing(totals, sides, leavers, shares, expected):
    places = places_of(totals, lowest_wins=False, leavers=leavers, sides=sides)
    assert points(places, sides, leavers) == [round(share * PARTS) for share in shares]
    assert margins(totals, sides, leavers, lowest_wins=False, target=100) == expected


def test_a_margin_is_scaled_to_its_target_and_no_further():
    assert scaled(45, 100) == scaled(2250, 5000) == -scaled(-45, 100)
    assert scaled(400, 10) == scaled(100, 100) == -scaled(-400, 10)
