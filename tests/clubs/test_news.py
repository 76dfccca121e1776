"""What a club's page and a night's are answered when they poll."""

from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.presenters import club as club_presenter
from clubs.presenters import night as night_presenter
from clubs.presenters import polling
from clubs.selectors import snapshots
from clubs.selectors.snapshots import SHARED_FOR_SECONDS
from tests.harness.clubs import ClubDriver, news_address
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    """Stops the clock. Calling it lets a snapshot's time pass."""
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda: moments.append(moments[-1] + timedelta(seconds=SHARED_FOR_SECONDS))


def test_a_poll_with_no_news_renders_nothing_and_reads_only_who_is_asking(
    django_assert_max_num_queries,
):
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", "Org", game="canasta")
    asked = {name: news_address(club[name], club.path + night.path) for name in ("Ann", "Ben")}
    club["Ann"].get(asked["Ann"])
    with django_assert_max_num_queries(4):  # The session, the user, the club and the member.
        answer = club["Ben"].get(asked["Ben"])
    assert (answer.status_code, answer.templates) == (204, [])


def test_a_round_that_starts_is_news_at_once_with_each_ones_own_table():
    names = ("Ann", "Ben", "Cat", "Dev")
    club = ClubDriver(*names)
    night = club.night(*names, game="gin")
    asked = {name: news_address(club[name], club.path + night.path) for name in names}
    assert club["Ann"].get(asked["Ann"]).status_code == 204
    for number, game in enumerate(night.start(), 1):
        for name in game.table.names:
            assert f"You are at table {number}" in club[name].get(asked[name]).text


def test_someone_coming_online_is_news_within_a_moment(wait):
    club = ClubDriver("Ann")
    asked = news_address(club["Org"], club.path)
    assert club["Org"].get(asked).status_code == 204
    club["Ann"].get("/")
    wait()
    assert "2 of 2 members You Ann" in text_of(club["Org"].get(asked).text)


def test_a_move_is_news_to_its_table_and_a_score_to_everyone(wait):
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", seats=2, deals=2)
    [game] = night.start()
    game.deal()
    asked = {name: news_address(club[name], club.path + night.path) for name in ("Ann", "Org")}
    game.move("draw")
    wait()
    assert [club[name].get(path).status_code for name, path in asked.items()] == [200, 204]
    game.score(31, 0)
    wait()
    assert " 31 " in text_of(club["Org"].get(asked["Org"]).text)


def test_a_crowd_is_told_of_others_now_and_then_but_of_its_own_affairs_at_once(wait, monkeypatch):
    monkeypatch.setattr(polling, "_MINOR_UPDATES", 1)
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Cat")
    names = ("Org", "Ann", "Ben")
    asked = {name: news_address(club[name], club.path + night.path) for name in names}
    night.post("Ben", "join/")
    assert [club[name].get(asked[name]).status_code for name in names] == [200, 204, 200]
    wait()
    wait()
    assert "Coming 2 Ben Cat" in text_of(club["Ann"].get(asked["Ann"]).text)


def test_at_a_large_night_a_player_sees_only_the_way_to_their_table_until_it_deals(monkeypatch):
    monkeypatch.setattr(snapshots, "_ROUND_TABLES_SHOWN", 1)
    club = ClubDriver("Ann", "Ben", "Cat", "Dev")
    night = club.night("Ann", "Ben", "Cat", "Dev", game="gin")
    night.start()
    assert "Go to my table" in night.text("Ann") and "Standings" not in night.text("Ann")
    night.game_of("Ann").deal()
    assert "Standings" in night.text("Ann")


def test_members_who_read_other_languages_share_no_words():
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Ann", "Ben", seats=2)
    night.play_round()
    club.user("Ann").delete()
    asked = f"{club.path}{night.path}news/"
    assert "Deleted player" in club["Ben"].get(asked).text
    assert "Deleted player" not in club["Cat"].get(asked, headers={"Accept-Language": "de"}).text


def test_long_lists_of_names_are_cut_short_until_asked_for(monkeypatch):
    for presenter in (club_presenter, night_presenter):
        monkeypatch.setattr(presenter, "NAMES_SHOWN", 1)
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Ann", "Ben", "Cat")
    assert "Coming All 3 Ann You Online now 4 of 4 members You All of them" in night.text("Cat")
    assert "Coming 3 Ann Ben You" in club.text("Cat", f"{night.path}?all")
    assert "Leave Cat out" in night.text("Org")


def test_the_clubs_page_lists_each_match_once():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", seats=2, rounds=2)
    games = night.play_round() + night.play_round()
    page = club["Org"].get(club.path).text
    assert [page.count(f'href="{game.path}replay/"') for game in games] == [1, 1]
