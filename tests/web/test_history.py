import html
import re
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.background import processes
from games.engine.options import Length
from games.models import Rating
from games.selectors import history
from games.services import absence
from tests.harness.screen import cards_in
from tests.harness.tables import TableDriver, client_for, guest, person

pytestmark = pytest.mark.django_db

ONE_DEAL = Length(deals=1)


def won_by(winner, loser, day=1, **terms):
    game = TableDriver(users=[person(winner), person(loser)], length=ONE_DEAL, **terms)
    game.now = datetime(2026, 3, day, 23, 30, tzinfo=UTC)
    return game.win_deal()


def listed(query=None):
    page = client_for(person("Ann")).get("/history/", query)
    return [entry.past.title for entry in page.context["matches"]], page.context["older"]


@pytest.fixture
def four_matches():
    won_by("Ann", "Ben", 1, name="first")
    won_by("Cat", "Ann", 2, name="second")
    won_by("Ben", "Ann", 3, name="third")
    won_by("Ben", "Cat", 4, name="not mine")
    TableDriver(name="unfinished").deal()
    absence.leave(**TableDriver(1, bots=["hard"], name="fourth").by(0))


FILTERS = [
    ({}, "fourth third second first"),
    ({"opponent": "BEN"}, "third first"),
    ({"opponent": "hard bot"}, "fourth"),
    ({"opponent": "Ann"}, ""),
    ({"opponent": "north"}, "fourth"),
    ({"opponent": "North (hard bot)"}, "fourth"),
    ({"opponent": "CA"}, "second"),
    ({"opponent": "thir"}, "third"),
    ({"opponent": "Cat’s table"}, "second"),
    ({"since": "2026-03-02", "until": "2026-03-02", "zone": "Europe/Berlin"}, "first"),
    ({"since": "2026-03-02", "until": "2026-03-02", "zone": "../nowhere"}, "second"),
    ({"result": "won"}, "first"),
    ({"result": "lost", "opponent": "Ben"}, "third"),
    ({"result": "abandoned"}, "fourth"),
    ({"since": "2026-03-02", "until": "2026-03-02"}, "second"),
    (
        {"since": "0001-01-01", "until": "9999-12-31", "result": "won", "zone": "Brazil/East"},
        "first",
    ),
    ({"since": "yesterday"}, ""),
]


def test_history_is_newest_first_and_filters(four_matches):
    assert [(query, " ".join(listed(query)[0])) for query, _ in FILTERS] == FILTERS


def test_a_day_is_the_players_day_in_that_season():
    game = TableDriver(length=ONE_DEAL, name="summer")
    game.now = datetime(2026, 7, 14, 23, 30, tzinfo=UTC)
    game.win_deal()
    asked = {"since": "2026-07-15", "until": "2026-07-15", "zone": "Europe/London"}
    assert listed(asked)[0] == ["summer"]


def test_guests_and_deleted_players_are_found_as_they_are_listed():
    TableDriver(users=[person("Ann"), guest("Zoë")], length=ONE_DEAL, name="one").win_deal()
    won_by("Ann", "Ben", name="two").users[1].delete()
    found = [listed({"opponent": name})[0] for name in ("ZOË", "deleted", "ben")]
    assert found == [["one"], ["two"], []]


def test_pages_miss_nothing_even_among_matches_that_ended_together(monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    for name in "abcde":
        won_by("Ann", "Ben", name=name)
    pages, after = [], ""
    while after is not None:
        titles, after = listed({"after": after})
        pages.append("".join(titles))
    assert pages == ["ed", "cb", "a"]


def test_history_profile_and_leaderboard_make_a_fixed_number_of_queries():
    def counts():
        Rating.objects.update(provisional=False)
        client, made = client_for(person("Ann")), []
        for path in ("/history/", "/history/?result=won", "/players/ann/", "/leaderboard/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            made.append(len(queries))
        return made

    won_by("Ann", "Ben", rated=True)
    few = counts()
    for rival in ("Cat", "Dev", "Eve"):
        won_by("Ann", rival, rated=True)
        TableDriver(1, bots=["easy"], length=ONE_DEAL).win_deal()
    assert counts() == few == [6, 5, 12, 4]


def test_a_profile_lists_no_match_and_names_guests_only_to_its_owner():
    game = TableDriver(users=[person("Ann"), guest("Gus")], length=ONE_DEAL).win_deal()
    own, public = (client.get("/players/ann/").text for client in (game.client(0), Client()))
    assert "Gus" in own and "Gus" not in public
    assert "1 <small>of 1" in public and game.code not in public
    assert Client().get("/players/Gus/").status_code == 404


def test_a_replay_shows_all_hands_or_one_seats_view():
    game = won_by("Ann", "Ben")
    first = game.table.last.deal.opening().state

    def shown(**query):
        return Client().get(f"{game.path}replay/", query).text

    assert set(cards_in(shown())) == {*first.hands[0], *first.hands[1], first.first_discard}
    from_ben = shown(move=1, seat=1)
    assert set(cards_in(from_ben)) == {*first.hands[1], first.first_discard}
    caption = re.compile(r'class="caption">(.*?)</p>')
    assert "K♦" in caption.search(shown(move=1))[1] and "K♦" not in caption.search(from_ben)[1]
    assert 'data-made="5"' in shown(move=999)


def test_a_review_is_computed_once_and_finds_a_missed_way_out(monkeypatch):
    game = TableDriver(length=ONE_DEAL).rig("AH 2H 3H 7C 7D 7S 9S TS JS QS", stock="KD").pass_turn()
    while game.table.live:
        game.step()
    reviewed, think = [], processes.for_reviews.run
    monkeypatch.setattr(
        processes.for_reviews, "run", lambda *work: reviewed.append(work) or think(*work)
    )
    assert "Reviewing" in Client().get(f"{game.path}replay/").text
    assert [Client().post(f"{game.path}review/").status_code for _ in range(2)] == [204, 204]
    assert len(reviewed) == 1
    page = Client().get(f"{game.path}replay/", {"move": 1, "better": 0}).text
    assert 'class="marked blunder"' in page and page.count('class="tagged"') >= 10


@pytest.mark.slow
def test_the_python_on_the_fairness_page_checks_a_record(tmp_path):
    recipe = re.search(r'id="recipe">(.*?)</pre>', Client().get("/fair/").text, re.DOTALL)[1]
    rigged_second = TableDriver(length=Length(deals=2)).play_deal().win_deal()
    record, verdicts = tmp_path / "record.json", []
    for game in (
        rigged_second,
        *(TableDriver(game=key).play_deal() for key in ("samba", "conquian")),
    ):
        record.write_bytes(Client().get(f"{game.path}record.json").content)
        command = [sys.executable, "-c", html.unescape(recipe), record]
        printed = subprocess.run(command, capture_output=True, check=True, text=True).stdout
        verdicts.append([line[9:] for line in printed.splitlines()])
    assert verdicts == [["fits", "DOES NOT FIT"], ["fits"], ["fits"]]
