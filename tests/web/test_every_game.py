"""The site gives each game all that it gives the others."""

import ast
import html
import re
from datetime import timedelta

import pytest
from django.test import Client

from games.background import ticker
from games.engine.options import Length
from games.engine.verdict import verify
from games.family import GAMES
from games.models import Move, Rating
from games.selectors.reviews import unreviewed
from games.selectors.tables import get_table
from tests.harness.records import read_record
from tests.harness.server import ROOT
from tests.harness.tables import TableDriver, client_for, person

pytestmark = pytest.mark.django_db

RATED = {"rated": True, "clock": 60, "length": Length(deals=1)}


@pytest.fixture(params=GAMES)
def kind(request):
    return GAMES[request.param]


def match_of(kind, **terms):
    return TableDriver(kind.rulebook.seats[0], game=kind.key, **terms)


def table_made(path, **fields):
    return get_table(client_for(person("Ann")).post(path, fields).url.split("/")[2])


def test_the_computer_plays_it(kind):
    table = table_made("/tables/computer/", game=kind.key)
    assert table.game is kind and table.is_playing and len(table.players) in kind.rulebook.seats
    assert table.terms.length == kind.about.usual_length


def test_the_form_takes_each_of_its_house_rules(kind):
    usual = table_made("/tables/new/", game=kind.key).terms
    assert (usual.size, usual.length) == (kind.about.default_seats, kind.about.usual_length)
    target = kind.about.targets[0]
    assert table_made("/tables/new/", game=kind.key, target=target).terms.length == Length(target)
    chosen = {option.name: list(option.values)[-1] for option in kind.rulebook.options}
    posted = {name: str(value).lower() for name, value in chosen.items()}
    table = table_made("/tables/new/", game=kind.key, **posted)
    assert kind.rulebook.rules_to_dict(table.terms.rules) == chosen


def test_a_game_with_presets_says_every_house_rule_back(kind):
    for preset in kind.about.presets:
        chosen = [
            kind.rulebook.rules_from({**preset.rules, option.name: value})
            for option in kind.rulebook.options
            for value in option.values
        ]
        assert len({tuple(kind.about.rules_in_brief(each)) for each in chosen}) == len(set(chosen))
        assert len(kind.about.rules_in_brief(kind.rulebook.rules_from(preset.rules))) <= 7


@pytest.mark.parametrize("path", ["/tables/new/", "/tables/computer/"])
def test_an_unknown_game_is_refused(path):
    answer = client_for(person("Ann")).post(path, {"game": "snap"})
    assert answer.status_code >= 400 or "snap is not one of" in answer.text
    assert not person("Ann").seats.exists()
    assert Client().get("/rules/snap/").status_code == 404


def test_its_rules_page_has_pictures_and_every_house_rule(kind):
    page = html.unescape(Client().get(f"/rules/{kind.key}/").text)
    assert page.count('class="card ') >= 10
    assert all(str(option.heading) in page for option in kind.rulebook.options)


def test_a_hint_is_among_the_offers_and_can_be_played(kind):
    game = match_of(kind).deal()
    for _ in range(6):
        client = game.client(game.table.on_turn.position)
        hint = client.post(f"{game.path}hint/").json()
        asked = {"cards": " ".join(hint["cards"]), "spot": hint["spot"], "depth": hint["depth"]}
        asked["aside"] = "/".join(map(" ".join, hint["aside"]))
        assert "refusal" not in client.get(f"{game.path}offers/", asked).json()
        sent = {"move": hint["move"], "version": hint["version"]}
        assert hint["reason"] and client.post(f"{game.path}move/", sent).status_code < 300


def test_a_bad_move_is_explained_and_changes_nothing(kind):
    game = match_of(kind).deal()
    before = game.table
    sent = {"move": "discard ZZ", "version": before.version}
    answer = game.client(before.on_turn.position).post(f"{game.path}move/", sent)
    assert answer.status_code == 422 and "ZZ" in answer.text
    assert game.table.version == before.version


def test_a_bot_finishes_a_turn_whose_clock_ran_out(kind):
    game = match_of(kind, clock=30).deal()
    late = game.table.on_turn.position
    ticker.tick(lambda: game.now + timedelta(seconds=30))
    assert game.table.on_turn.position != late
    assert set(Move.objects.values_list("mover", flat=True)) == {"clock"}


def test_a_finished_match_has_a_record_a_review_and_a_replay(kind):
    game = match_of(kind, length=Length(deals=1)).play_match()
    client = game.client(0)
    record = read_record(client.get(f"{game.path}record.json").content)
    assert record.rulebook is kind.rulebook and verify(record).totals == game.table.totals
    assert client.post(f"{game.path}review/").status_code == 204 and not unreviewed(game.table)
    last = len(game.table.last.deal.moves)
    for move in (0, 1, last):
        assert f'data-made="{move}"' in client.get(f"{game.path}replay/", {"move": move}).text


def test_each_game_has_its_own_history_ratings_and_figures():
    tables = {key: match_of(kind, name=key, **RATED).play_match() for key, kind in GAMES.items()}
    Rating.objects.update(provisional=False)
    ann = client_for(person("Ann"))
    for key, kind in GAMES.items():
        listed = ann.get("/history/", {"game": key}).context["matches"]
        assert [entry.past.title for entry in listed] == [key]
        rating = Rating.objects.get(user=person("Ann"), game=key)
        assert (rating.matches, rating.points) == (1, tables[key].table.players[0].rating_after)
        assert ann.get("/leaderboard/", {"game": key}).text.count(f"/Ben/?game={key}") == 1
        profile = ann.get("/players/ann/", {"game": key}).text
        assert f"Rating {rating.points}" in profile
        assert all(str(figure.label) in profile for figure in kind.about.figures)


def test_no_code_outside_a_games_folder_asks_which_game_it_is():
    named = []
    for path in (ROOT / "games").rglob("*.py"):
        if not {"family", "migrations"} & set(path.parts):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                parts = ast.walk(node) if isinstance(node, ast.Compare | ast.MatchValue) else ()
                if any(isinstance(part, ast.Constant) and part.value in GAMES for part in parts):
                    named.append(path.name)
    quoted = re.compile(f"""["']({"|".join(GAMES)})["']""")
    for path in (*(ROOT / "templates").rglob("*.html"), *(ROOT / "static/js").rglob("*.js")):
        if "family" not in path.parts and quoted.search(path.read_text(encoding="utf-8")):
            named.append(path.name)
    assert named == []


def test_a_game_is_found_from_its_description_and_is_then_one_tap_from_cards(client, kind):
    assert 'href="/which-game/"' in client.get("/").text
    page = client.get("/which-game/").text
    assert str(kind.about.clue) in html.unescape(page) and f'href="/?game={kind.key}"' in page
    assert re.search(rf'value="{kind.key}"\s+checked', client.get(f"/?game={kind.key}").text)
