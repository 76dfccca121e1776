"""How a match ended, as the table, the replay and the leaderboard tell it."""

import re

import pytest

from games.engine.options import Length
from games.family import GAMES
from games.models import Rating
from games.services import absence
from tests.harness.decks import stacked_deck
from tests.harness.positions.gin import SEVEN
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

ONE_DEAL = Length(deals=1)


def page(game, seat, path=""):
    return text_of(game.client(seat).get(game.path + path).text)


def standings(game, seat):
    html = game.client(seat).get(game.path).text.partition('<ol class="standings')[2]
    return re.findall(r"<li.*?</li>", html.partition("</ol>")[0], re.DOTALL)


@pytest.mark.parametrize("key", GAMES)
def test_a_replay_ends_on_the_result_that_the_table_showed(key):
    game = TableDriver(game=key, length=Length(deals=3)).score()
    shown = game.client(0).get(f"{game.path}result/1/").text.partition('<p class="proof"')[0]
    last = len(game.table.last.deal.events)
    assert text_of(shown) in page(game, 0, f"replay/?move={last}")
    assert 'id="result"' not in game.client(0).get(f"{game.path}replay/?move={last - 1}").text


def test_a_gin_replay_ends_with_the_lay_off_in_its_sum():
    game = TableDriver(game="gin", length=ONE_DEAL)
    game.rig_deck(stacked_deck(2, (SEVEN, "TH KH KC KS 3S 3D 3C 9C 8S AS"), "5S", "KD"))
    end = page(game.move("pass", "pass", "draw", "knock KD"), 0, "replay/?move=99")
    assert game.table.totals == (11, 0)
    assert "Laid off" in end and "= 18" in end and "Deadwood 28" not in end


def test_someone_who_leaves_the_winning_side_of_six_is_fourth_without_its_score():
    game = TableDriver(6, game="samba", length=ONE_DEAL).deal()
    absence.leave(**game.by(3))
    rows = [text_of(row) for row in standings(game.score(900, 500, 100), 1)]
    assert [row.split()[0] for row in rows] == ["1st", "2nd", "3rd", "4th"]
    assert rows[0].endswith("Ann 900 points") and rows[3].endswith("Dev left the match")


def test_a_win_by_forfeit_says_who_left_and_claims_no_score():
    game = TableDriver(game="gin", rated=True).score(7, 52)
    absence.leave(**game.by(1))
    assert "You won by forfeit After 1 deal. Ben left the match." in page(game, 0)
    assert "You won by forfeit Ben left the match." in page(game, 0, "replay/")
    assert "Ann won by forfeit You left the match." in page(game, 1, "replay/")
    lines = re.findall(r'<span class="quiet">(.*?)</span>', standings(game, 0)[1], re.DOTALL)
    assert [text_of(line).split()[0] for line in lines] == ["left", "Rating"]


def test_a_leader_who_left_is_named_beside_the_winners_score():
    game = TableDriver(3, length=ONE_DEAL).deal()
    absence.leave(**game.by(2))
    end = page(game.score(7, 9, 0), 0, "replay/?move=9999")
    assert "You won with 7 points Cat left the match." in end and "Cat 3rd · left" in end


def test_ratings_open_on_a_game_that_i_play():
    def opens_on():
        return client_for(person("Ann")).get("/leaderboard/").context["game"].key

    assert opens_on() == "rummy"
    game = TableDriver(game="conquian", length=ONE_DEAL)
    assert opens_on() == "conquian"
    game.score(1, 0)
    TableDriver(game="conquian", length=ONE_DEAL).score(1, 0)
    TableDriver(game="samba")
    assert opens_on() == "conquian"
    absence.leave(**TableDriver(game="gin", rated=True).deal().by(1))
    assert opens_on() == "gin"


def test_equal_ratings_share_a_place_in_alphabetical_order(client):
    for name, points in (("Zeno", 1600), ("Ann", 1550), ("Émile", 1600), ("Berta", 1600)):
        Rating.objects.create(user=person(name), mu=25, sigma=1, points=points, provisional=False)
    shown = text_of(client.get("/leaderboard/").text)
    assert "1 Berta 1600 0 1 Émile 1600 0 1 Zeno 1600 0 4 Ann 1550" in shown
