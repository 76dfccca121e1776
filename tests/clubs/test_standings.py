"""Who comes where, on a night and over a season."""

import io
import re
from importlib import import_module

import pytest
from django.apps import apps
from openpyxl import load_workbook

from clubs.models import Sitting, Standing
from games.services import absence
from tests.harness.clubs import ClubDriver, standings_in
from tests.harness.results import win

pytestmark = pytest.mark.django_db


def walk_out(club, game, name):
    absence.leave(code=game.code, user_id=club.user(name).pk, now=game.now)


def season(club, number=1):
    return standings_in(club["Org"].get(f"{club.path}seasons/{number}/standings.csv").text)


def play_gin_and_canasta(club):
    """Ann wins by most of Gin's target, and Ben by a tenth of Canasta's."""
    for game, winner, total in (("gin", "Ann", 80), ("canasta", "Ben", 500)):
        win(*club.night("Ann", "Ben", game=game, seats=2, rounds=1).start(), winner, total)


def test_when_both_walk_out_nobody_scores_or_wins_the_night():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", game="gin", rounds=1)
    [game] = night.start()
    game.deal()
    for name in ("Ann", "Ben"):
        walk_out(club, game, name)
    win(game, "Ann", 45)
    assert night.standings() == {"Ann": (0, -100), "Ben": (0, -100)}
    assert "The night is over" in night.text("Org")


def test_the_bot_that_plays_on_earns_a_leaver_nothing():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", game="gin")
    [game] = night.start()
    walk_out(club, game, "Ann")
    win(game, "Ann", 45)
    assert night.standings() == season(club) == {"Ben": (1, 0), "Ann": (0, -100)}
    assert "Ann (left) 45" in night.text("Org")


def test_a_latecomer_is_below_those_who_played_and_lost():
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Ben", "Cat", game="gin")
    win(*night.start(), "Ben", 30)
    night.post("Ann", "join/")
    assert "1 Ben 1 of 1 1 +30 2 Cat 0 of 1 0 −30 3 Ann 0 of 0 0 0" in night.text("Org")


def test_a_seasons_tie_goes_by_margins_as_shares_of_each_games_target():
    club = ClubDriver("Ann", "Ben")
    play_gin_and_canasta(club)
    for page in ("", "season/"):
        assert "1 Ann 1 of 2 1 +70% 2 Ben 1 of 2 1 −70%" in club.text("Org", page)
    assert list(season(club).items()) == [("Ann", (1, -420)), ("Ben", (1, 420))]


def test_the_upgrade_scales_the_running_season_and_keeps_a_finished_ones_order():
    club = ClubDriver("Ann", "Ben")
    play_gin_and_canasta(club)
    club.post("Org", "seasons/new/", name="Spring")
    play_gin_and_canasta(club)
    for kind in (Sitting, Standing):
        kind.objects.update(scaled_margin=0)
    import_module("clubs.migrations.0003_scale_stored_margins").scale_margins(apps, None)
    assert "1 Ben 1 of 2 1 +420 2 Ann 1 of 2 1 −420" in club.text("Org", "seasons/1/")
    assert "1 Ann 1 of 2 1 +70% 2 Ben 1 of 2 1 −70%" in club.text("Org", "seasons/2/")


def test_the_download_buttons_give_workbooks_in_which_names_stay_text():
    club = ClubDriver("Ann", guests=["=1+1"])
    night = club.night("Ann", "=1+1", game="gin")
    win(*night.start(), "=1+1", 30)
    for page, margin in ((night.path, "Margin"), ("seasons/1/", "Margin, per cent")):
        path = f"{club.path}{page}standings.xlsx"
        assert path in club["Org"].get(club.path + page).text
        sheet = load_workbook(io.BytesIO(club["Org"].get(path).content)).active
        assert list(sheet.values) == [
            ("Place", "Player", "Points", margin, "Played", "Won"),
            (1, "=1+1", 1, 30, 1, 1),
            (2, "Ann", 0, -30, 1, 0),
        ]
        assert sheet["B2"].data_type == "s"


def test_a_night_of_hand_and_foot_is_four_deals_and_its_margin_is_a_share_of_the_usual_target():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", game="hand_and_foot", seats=2, rounds=1, length="", deals="")
    [game] = night.start()
    for _ in range(4):
        assert game.table.is_playing
        win(game, "Ann", 3000, 2500)
    assert "1 Ann 1 of 1 1 +20% 2 Ben 0 of 1 0 −20%" in club.text("Org", "season/")


def test_a_season_that_someone_has_just_named_is_not_renamed_unawares():
    club = ClubDriver()
    [seen] = re.findall(r'name="seen" value="(.*?)"', club["Org"].get(f"{club.path}season/").text)
    answers = [club.post("Org", "season/name/", name=n, seen=seen) for n in ("May", "May", "June")]
    assert [answer.status_code for answer in answers] == [302, 302, 409]
    assert "“May”, so “June” was not saved" in answers[2].text
