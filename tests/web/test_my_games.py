"""How My games, a profile and the downloads tell of wins, ties and leavers."""

import csv
import io

import openpyxl
import pytest

from games.engine.options import Length
from games.models import Rivalry, Tally
from games.services import absence
from tests.harness.records import read
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db(transaction=True)

ONE_DEAL = Length(deals=1)


def my_games(name, **query):
    return text_of(client_for(person(name)).get("/history/", query).text)


def workbook(name, language="en"):
    answer = client_for(person(name)).get(
        "/history/results.xlsx", headers={"Accept-Language": language}
    )
    headings, *rows = openpyxl.load_workbook(io.BytesIO(read(answer))).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_a_match_is_called_by_its_result():
    TableDriver(1, bots=["easy"], game="gin", length=ONE_DEAL).score(57, 100)
    TableDriver(3, length=ONE_DEAL).score(0, 30, 12)
    TableDriver(4, game="canasta", length=ONE_DEAL).score(1200, -40)
    shown = my_games("Ann")
    assert "2nd Lost to North, 57–100 North (easy bot) 100 · You 57 Gin · Ann’s table" in shown
    assert "1st Won against Cat, 0–12" in shown
    assert "1st Won against Ben and Dev, 1,200 to -40 You and Cat 1,200" in shown


@pytest.mark.parametrize(("key", "people"), [("conquian", 2), ("gin", 2), ("canasta", 4)])
def test_a_shared_first_place_is_a_tie_everywhere(key, people):
    game = TableDriver(people, game=key, length=ONE_DEAL).score(0, 0)
    assert "= Tied with Ben" in my_games("Ann", result="tied")
    for other in ("won", "lost"):
        assert "No games match that" in my_games("Ann", result=other)
    ann = game.client(0)
    assert "Matches won 0 of 1 Matches tied 1" in text_of(ann.get("/players/Ann/").text)
    for path in ("/players/Ann/", "/history/", game.path):
        assert "1st" not in text_of(ann.get(path).text)
    assert {(each.ahead, each.level) for each in Rivalry.objects.all()} == {(0, 1)}
    [row] = csv.DictReader(io.StringIO(read(ann.get("/history/results.csv")).decode()))
    assert (row["result"], workbook("Ann")[0]["Result"]) == ("tied", "Tied")


def test_partners_who_win_and_those_behind_a_tie_have_not_tied():
    TableDriver(4, game="canasta", length=ONE_DEAL).score(500, 0)
    TableDriver(3, length=ONE_DEAL).score(9, 0, 0)
    assert "No games match that" in my_games("Ann", result="tied")
    assert "Won against" in my_games("Ann", result="won")
    assert "3rd Lost to Ben and Cat, 9–0" in my_games("Ann", result="lost")
    anns = Tally.objects.filter(user=person("Ann")).order_by("game")
    assert [(t.matches_won, t.counts.get("matches_tied")) for t in anns] == [(1, None), (0, None)]


def test_a_name_in_a_result_stays_text():
    TableDriver(users=[person("Ann"), guest("<b>Gus")], length=ONE_DEAL).score(0, 5)
    page = client_for(person("Ann")).get("/history/").text
    assert "Won against &lt;b&gt;Gus" in page and "<b>Gus" not in page


def test_a_deleted_players_name_leaves_the_titles_of_tables_too():
    ann, ben = person("Ann"), person("Ben")
    for host, other, title in (
        (ben, ann, "Mr Smith’s birthday"),
        (ann, ben, "BENs Revanche"),
        (ann, ben, "Ruben’s birthday"),
    ):
        TableDriver(users=[host, other], name=title, length=ONE_DEAL).score()
    client_for(ben).post("/accounts/delete/", {"password": PASSWORD})
    shown = my_games("Ann")
    assert "Smith" not in shown and "Revanche" not in shown and "Ruben’s birthday" in shown
    assert "No games match that" in my_games("Ann", opponent="Revanche")


def test_it_says_that_an_opponent_who_led_left():
    game = TableDriver(game="gin", rated=True).score(7, 52)
    absence.leave(**game.by(1))
    assert "Won, because Ben left" in my_games("Ann")
    assert "You 7 · Ben (left the match) 52" in my_games("Ann")
    assert "2nd Left the match" in my_games("Ben")


def test_someone_whom_the_host_removed_is_not_said_to_have_left():
    game = TableDriver(game="gin", length=ONE_DEAL).deal()
    seat_id = game.table.players[1].seat_id
    game.client(0).post(f"{game.path}seats/{seat_id}/remove/", {"in_play": "true"})
    game.score(7, 52)
    assert "Ben (removed by the host)" in my_games("Ann")
    assert "2nd Removed by the host" in my_games("Ben")
    for path in ("", "replay/"):
        assert "The host removed Ben." in text_of(game.client(0).get(game.path + path).text)


def test_someone_who_left_the_winning_side_has_no_share_in_its_total():
    game = TableDriver(6, game="samba", length=ONE_DEAL).deal()
    absence.leave(**game.by(3))
    game.score(900, 500, 100)
    assert "4th Left the match Ann 900 · Ben and Eve 500 · Cat and Fay 100 · You Samba" in my_games(
        "Dev"
    )
    [row] = workbook("Dev")
    assert (row["Result"], row["Place"], row["Total"]) == ("Left", 4, None)


def test_the_download_is_a_workbook_in_the_readers_language():
    TableDriver(users=[person("Ann"), guest("Ann;=1+1;")], game="gin", length=ONE_DEAL).score(30, 0)
    for path in ("/history/", "/accounts/"):
        assert "/history/results.xlsx" in client_for(person("Ann")).get(path).text
    [row] = workbook("Ann", "de")
    assert {"Gin", "Ann;=1+1; (0)", 30} <= set(row.values()) and row["Ergebnis"] == "Sieg"
