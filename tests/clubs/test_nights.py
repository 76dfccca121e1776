import json
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Notice, User
from clubs import limits
from clubs.models import Night
from games import signals
from games.background import processes, ticker
from games.family import GAMES
from games.models import Match
from games.services import absence, finish, presence
from tests.harness.clubs import ClubDriver, counted_from, standings_in
from tests.harness.tables import NAMES
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db

FOUR = NAMES[:4]
NEXT_MONTH = (timezone.now() + timedelta(days=30)).date()


def records_of(night):
    return [Client().get(f"/t/{match.code}/record.json").content for match in night.matches()]


def season(club, number=1):
    return standings_in(club["Org"].get(f"{club.path}seasons/{number}/standings.csv").text)


def test_every_field_has_a_default_and_the_tables_are_unrated_and_private():
    club = ClubDriver("Ann")
    path = club.post("Org", "nights/new/", rated="on", visibility="public", clock="usual").url
    club["Ann"].post(f"{path}join/")
    club["Org"].post(f"{path}start/")
    match = Match.objects.get()
    assert (match.game, match.clock, match.rated, match.public) == ("rummy", 60, False, False)
    assert Night.objects.get().rounds == 3


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"rounds": 0}, "1 to 8 rounds"),
        ({"rounds": 9}, "1 to 8 rounds"),
        ({"clock": 0}, "two minutes at most"),
        ({"clock": 86400}, "two minutes at most"),
        ({"game": "gin", "seats": 3}, "cannot be played by 3"),
        ({"starts": "0001-01-01T00:00", "zone": "Asia/Tokyo"}, "has passed"),
        ({"starts": "9999-12-31T23:59", "zone": "America/Lima"}, "up to a year ahead"),
        ({"starts": f"{NEXT_MONTH}T19:30", "zone": "../nowhere"}, "time zone"),
        ({"starts": "soon"}, "valid date"),
    ],
)
def test_a_night_that_cannot_be_is_refused_with_the_reason(fields, reason):
    assert reason in ClubDriver().post("Org", "nights/new/", **fields).text
    assert not Night.objects.exists()


@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_the_standings_equal_a_count_from_the_records(game):
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, game=game, rounds=1)
    night.play_round()
    assert night.standings() == counted_from(records_of(night)) == season(club)
    assert list(night.standings().values()) == sorted(night.standings().values(), reverse=True)
    assert "the night Its points count toward Season 1" in night.text("Org")


def test_house_rules_reach_the_tables_and_say_which_total_leads():
    club = ClubDriver(*FOUR[:3])
    night = club.night(*FOUR[:3], scoring="winner", rounds=1)
    [game] = night.play_round()
    assert not game.table.terms.lowest_wins
    assert night.standings() == counted_from(records_of(night))


def test_eight_players_over_three_rounds_never_meet_twice():
    names = [*NAMES, "Gus", "Hal"]
    night = ClubDriver(*NAMES, guests=names[6:]).night(*names, seats=2)
    pairs = [frozenset(game.table.names) for _ in range(3) for game in night.play_round()]
    assert len(set(pairs)) == 12 and set().union(*pairs) == set(names)
    assert "no more rounds" in night.post("Org", "start/").text
    assert night.post("Ann", "join/").status_code == 409


def test_each_is_led_to_their_own_table_and_told_how_they_stand():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, game="gin", deals=3)
    assert not night.game_of("Ann")
    first, second = night.start()
    assert all(name in night.game_of(name).table.names for name in FOUR)
    assert not night.game_of("Org")

    ahead, behind = second.score(58, 41).table.names
    assert f"You are at table 2 You lead {behind} by 58 to 41." in club.text(ahead)
    assert f"You trail {ahead} by 41 to 58." in night.text(behind)
    assert f"Table 2 Live · deal 2 {ahead} 58 {behind} 41 Watch" in night.text("Org")
    assert club.row.code not in Client().get(first.path).text


def test_a_finished_table_leads_on_to_the_next():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", seats=2, rounds=2)
    [game] = night.play_round()
    home = game.table.venue.path
    assert club["Ann"].get(home).url == club.path + night.path
    assert f'data-ask="{home}my-table/?after=1"' in club["Ann"].get(game.path).text
    assert club["Ann"].get(f"{home}my-table/?after=1").status_code == 204
    [second] = night.start()
    assert second.path in club["Ann"].get(f"{home}my-table/?after=1").text
    assert Client().get(f"{home}my-table/").text == ""


def test_a_bot_fills_in_only_until_a_latecomer_joins_the_next_round():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR[:3], game="gin")
    games = night.start()
    assert sorted(sum(game.table.which_are_bots) for game in games) == [0, 1]
    [(alone, bot)] = [game.table.players for game in games if any(game.table.which_are_bots)]
    assert f"{bot.name} (bot) 0" in night.text("Org")
    assert f"You play {bot.name} (bot)." in night.text(alone.name)
    night.post("Dev", "join/")
    assert not night.game_of("Dev") and "You are in the next round" in night.text("Dev")
    for game in games:
        game.play_match()
    assert sorted(name for game in night.start() for name in game.table.names) == list(FOUR)
    assert sorted(night.standings()) == list(FOUR)


def test_a_round_waits_for_its_tables_and_for_somebody_to_seat():
    club = ClubDriver("Ann")
    night, other = club.night(), club.night("Org")
    assert "nobody to seat" in night.post("Org", "start/").text
    night.post("Ann", "join/")
    night.start()
    assert "Round 1 is still being played" in night.post("Org", "start/").text
    assert night.post("Org", "start/", round=1).status_code == 302
    assert "Another of the club’s nights" in other.post("Org", "start/").text
    assert Match.objects.count() == 1


def test_a_round_that_nobody_comes_to_ends_by_itself_and_the_next_waits_for_none(monkeypatch):
    monkeypatch.setattr(processes.for_moves, "run", lambda bot, *given: bot(*given))
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", game="gin")
    [game] = night.start()
    presence.arrive(table=game.table, user_id=club.user("Ann").pk, now=game.now)
    presence.mark_away(now=game.now + timedelta(minutes=1))
    club.row.members.update(seen_at=None)
    for _ in range(500):
        game.now += timedelta(minutes=2)
        if not ticker.tick(lambda: game.now):
            break
    assert night.standings() == {"Ann": counted_from(records_of(night))["Ann"], "Ben": (0, 0)}
    assert list(season(club)) == ["Ann"]
    [game] = night.start()
    assert {each.name: each.covered for each in game.table.players} == {"Ann": False, "Ben": True}


def test_a_leaver_is_last_and_is_not_seated_again_unless_they_ask():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, seats=4)
    [game] = night.start()
    for name in ("Ann", "Ben"):
        absence.leave(code=game.code, user_id=club.user(name).pk, now=game.now)
    assert not night.game_of("Ann") and "Join the next round" in night.text("Ann")
    night.post("Ben", "join/")
    night.post("Cat", "leave/")
    game.play_match()
    assert night.standings()["Ann"][0] == night.standings()["Ben"][0] == 0
    [game] = night.start()
    assert sorted(game.table.names) == ["Ben", "Dev"]


def test_only_an_organiser_leaves_someone_else_out():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben")
    assert night.post("Ann", "leave/", member=club.member("Ben").pk).status_code == 403
    night.post("Org", "leave/", member=club.member("Ann").pk)
    assert list(night.standings()) == ["Ben"]


def test_last_deal_ends_each_match_with_the_deals_that_it_has_had():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, seats=2, length="target", target=1000)
    between, playing = night.start()
    between.play_deal()
    playing.play_deal().deal()
    assert "Call last deal" in night.text("Org") and "Call last deal" not in night.text("Ann")
    night.post("Org", "last-deal/")
    assert "Last deal · deal 2" in night.text("Org") and "Call last deal" not in night.text("Org")
    playing.play_match()
    lengths = [json.loads(record)["length"] for record in records_of(night)]
    assert lengths == [{"deals": 1}, {"deals": 2}]
    assert night.standings() == counted_from(records_of(night))
    assert night.post("Org", "last-deal/").text == "No table is in play."


def test_a_night_ends_early_or_is_called_off():
    club = ClubDriver("Ann", "Ben")
    early, off = club.night("Ann", "Ben"), club.night("Ann")
    [game] = early.start()
    for night in (early, off):
        night.post("Org", "end/")
    game.play_match()
    assert "wins the night" in early.text("Ann") and "was called off" in off.text("Ann")
    assert [night.post("Org", "start/").status_code for night in (early, off)] == [409, 409]


def test_a_match_that_the_sites_owner_ends_scores_nothing_and_frees_the_room():
    night = ClubDriver("Ann", "Ben").night("Ann", "Ben")
    [game] = night.start()
    finish.end_table(code=game.code, now=game.now)
    assert night.standings() == {"Ann": (0, 0), "Ben": (0, 0)} and night.start()


def test_standings_stay_whole_when_people_are_deleted_or_removed_in_mid_round():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, seats=4)
    night.play_round()
    before = night.standings()
    [game] = night.start()
    club["Ann"].post("/accounts/delete/", {"password": PASSWORD})
    club.order("remove", "Ben")
    before["Deleted player"] = before.pop("Ann")
    assert night.standings() == before == season(club)
    assert [person.name for person in game.table.people if person.name < "C"] == []

    game.play_match()
    after = night.standings()
    assert [after[name][0] == before[name][0] for name in ("Deleted player", "Ben")] == [True] * 2
    assert sum(points for points, _ in after.values()) == pytest.approx(2 + 5 / 3, abs=1e-3)
    assert sorted(night.start()[0].table.names) == ["Cat", "Dev"]


def test_nights_add_up_over_a_season_that_the_organiser_names():
    club = ClubDriver("Ann", "Ben")
    club.post("Org", "season/name/", name="Winter")
    nights = [club.night("Ann", "Ben", rounds=1) for _ in range(3)]
    for night in nights[:2]:
        night.play_round()
    for _ in range(2):
        club.post("Org", "seasons/new/", name="Spring")
    nights[2].play_round()
    assert season(club) == counted_from(records_of(nights[0]) + records_of(nights[1]))
    assert season(club, 2) == nights[2].standings()
    assert "Spring Winter Spring" in club.text("Ann", "season/")
    assert club.post("Org", "seasons/new/", name=" ").status_code == 422


def test_names_stay_text_in_the_csv_and_on_every_page():
    names = ["=SUM(A1)", '-2+"3",4', "<img src=x>"]
    club = ClubDriver(guests=names, name="<img src=y>")
    night = club.night(*names, name="<img src=z>", deals=2, rounds=1)
    [game] = night.start()
    pages = [club[name].get(club.path) for name in names]
    game.score(9, 5, 1)
    pages += [club[name].get(club.path) for name in names]
    game.score(0, 0, 0)
    for path in ("", night.path, "members/", "season/", "matches/"):
        pages.append(club["Org"].get(club.path + path))
    assert not any("<img src=" + letter in page.text for page in pages for letter in "xyz")
    assert sorted(night.standings()) == ['\'-2+"3",4', "'=SUM(A1)", "<img src=x>"]


def test_those_who_are_coming_and_opted_in_get_one_email_when_it_is_near(settings):
    settings.RUMMY_SENDS_EMAIL = True
    club = ClubDriver("Ann", "Ben", "Cat")
    User.objects.exclude(username="Ben").update(wants_notices=True, email="me@example.org")
    night = club.night("Ann", "Ben", starts=f"{NEXT_MONTH}T19:30")
    starts = datetime(*NEXT_MONTH.timetuple()[:3], 19, 30, tzinfo=UTC)
    signals.upkeep_due.send(Match, now=starts - timedelta(minutes=61))
    assert not Notice.objects.exists()
    for minutes in (59, 30):
        signals.upkeep_due.send(Match, now=starts - timedelta(minutes=minutes))
    told = Notice.objects.values_list("user__username", "subject", "path")
    assert list(told) == [("Ann", "Rummy night starts soon", club.path + night.path)]


def test_calling_off_tells_those_who_were_coming_once_and_withdraws_the_reminder(settings):
    settings.RUMMY_SENDS_EMAIL = True
    club, soon = ClubDriver("Ann", "Ben"), timezone.now() + timedelta(minutes=30)
    User.objects.update(wants_notices=True, email="me@example.org")
    night = club.night("Ann", "Org", starts=f"{soon:%Y-%m-%dT%H:%M}")
    signals.upkeep_due.send(Match, now=timezone.now())
    for _ in range(2):
        night.post("Org", "end/")
    told = Notice.objects.filter(is_waiting=True).values_list("user__username", "subject")
    assert list(told) == [("Ann", "Rummy night is called off")]


def test_a_name_with_nothing_to_see_is_no_name():
    club, unseen = ClubDriver(), "\u200b"
    for path in ("/clubs/new/", f"{club.path}settings/"):
        assert "required" in club["Org"].post(path, {"name": unseen}).text
    for path in ("season/name/", "seasons/new/"):
        assert "A season needs a name" in club.post("Org", path, name=unseen).text
    assert "Rummy night · 3 rounds" in club.night(name=unseen).text("Org")


def test_the_next_night_shows_in_the_lobby_and_only_so_many_can_be_planned(monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_NIGHTS", 1)
    club = ClubDriver("Ann")
    club.night(game="gin", starts=f"{NEXT_MONTH}T19:30")
    assert "Thursday Club Gin night" in text_of(club["Ann"].get("/").text)
    assert "1 night planned at most" in club.post("Org", "nights/new/").text


def test_a_clubs_page_makes_no_more_queries_after_more_nights(django_capture_on_commit_callbacks):
    club, queries = ClubDriver("Ann", "Ben"), []
    for nights in (4, 3):
        for _ in range(nights):
            club.night("Ann", "Ben", rounds=1).play_round()
        with django_capture_on_commit_callbacks(execute=True):
            club.text("Ann")
        with CaptureQueriesContext(connection) as captured:
            club.text("Ann")
        queries.append(sum(query["sql"].startswith("SELECT") for query in captured))
    assert queries[0] == queries[1] < 30
