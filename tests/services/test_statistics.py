from itertools import product

import pytest
from openskill.models import PlackettLuce

from games.engine.options import Length
from games.models import Rating, Rivalry, Tally
from games.selectors.players import leaders, rating_history
from games.services import absence
from games.services.ratings import rate
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.django_db

RATED = {"rated": True, "clock": 60, "hints": False, "length": Length(deals=1)}


def test_ratings_follow_openskill():
    game = TableDriver(4, **RATED)
    rate(game.table, [2, 1, 3, 4])
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in range(4)], ranks=[2, 1, 3, 4])
    ratings = [Rating.objects.get(user=user) for user in game.users]
    assert [rating.mu for rating in ratings] == pytest.approx([team[0].mu for team in expected])


@pytest.mark.parametrize(
    "places", [(1, 1, 3, 4, 5), (2, 1, 2, 4), (1, 1, 1, 4, 4, 6), (1, 5, 5, 5, 2), (1, 1)]
)
def test_among_equals_a_better_place_gains_more_and_a_tie_the_same(places):
    game = TableDriver(len(places), **RATED)
    rate(game.table, places)
    points = [Rating.objects.get(user=user).points for user in game.users]
    for (place, mine), (other_place, theirs) in product(zip(places, points, strict=True), repeat=2):
        assert (place < other_place, place == other_place) == (mine > theirs, mine == theirs)


def test_a_match_with_a_bot_and_other_people_counts_against_people():
    TableDriver(3, bots=["easy"], length=Length(deals=1)).play_match()
    assert list(Tally.objects.values_list("with_bots", "matches")) == [(False, 1)] * 3


def test_an_unrated_match_changes_no_rating():
    TableDriver(length=Length(deals=1)).win_deal()
    assert not Rating.objects.exists()


def test_a_rated_match_ends_when_one_person_remains():
    game = TableDriver(3, **RATED).deal()
    absence.leave(**game.by(0))
    assert game.table.is_playing
    absence.leave(**game.by(1))
    assert [player.place for player in game.table.players] == [3, 3, 1]
    assert [player.rating_after > 1500 for player in game.table.players] == [False, False, True]


def test_the_leaderboard_waits_for_ten_matches():
    for _ in range(9):
        TableDriver(**RATED).win_deal()
    assert leaders("rummy") == []
    TableDriver(**RATED).win_deal()
    assert [rating.user.name for _, rating in leaders("rummy")] == ["Ann", "Ben"]
    assert leaders("gin") == []
    rating, past = rating_history(person("Ann"), "rummy")
    assert (past[0], past[-1], len(past)) == (1500, rating.points, 11)
    assert past == sorted(past)


def test_tallies_keep_games_with_bots_apart():
    first = TableDriver(length=Length(deals=2)).win_deal().win_deal().table
    TableDriver(1, bots=["easy"], length=Length(deals=1)).win_deal()
    ann = Tally.objects.filter(user=person("Ann")).order_by("with_bots")
    assert [(t.matches, t.matches_won, t.counts["deals"], t.counts["rummies"]) for t in ann] == [
        (1, 1, 2, 2),
        (1, 1, 1, 1),
    ]
    assert Tally.objects.get(user=person("Ben")).counts == {
        "deals": 2,
        "deals_won": 0,
        "rummies": 0,
        "penalty_deals": 2,
        "penalty": first.totals[1],
    }
    rivalry = Rivalry.objects.get(user=person("Ben"))
    assert (rivalry.opponent.name, rivalry.ahead, rivalry.level, rivalry.behind) == ("Ann", 0, 0, 1)


@pytest.mark.django_db(transaction=True)
def test_deleting_an_account_forfeits_its_rated_match():
    game = TableDriver(**RATED).deal()
    game.users[0].delete()
    assert [player.place for player in game.table.players] == [2, 1]
    assert [rating.user.name for rating in Rating.objects.all()] == ["Ben"]
    assert [tally.user.name for tally in Tally.objects.all()] == ["Ben"]
