"""What the hall's screen and the sheets to print say."""

import html
import re

import pytest

from clubs.presenters import hall
from tests.harness.clubs import ClubDriver
from tests.harness.results import ResultsDriver, win
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


class Screen:
    def __init__(self, night):
        self.client = night.club["Ann"]
        self.read(self.client.get(f"{night.club.path}{night.path}hall/"))

    def read(self, answer):
        self.text = text_of(answer.text)
        self.news = html.unescape(re.search(r'hx-get="([^"]+)"', answer.text)[1])

    def poll(self):
        answer = self.client.get(self.news)
        if answer.status_code == 200:
            self.read(answer)
        return answer.status_code


def test_the_screen_follows_a_night_from_who_is_coming_to_who_wins():
    night = ClubDriver("Ann", "Ben").night("Ann", "Ben", game="gin", rounds=1)
    screen = Screen(night)
    assert "Coming · 2 Ann Ben" in screen.text and screen.poll() == 204
    [game] = night.start()
    screen.poll()
    assert "Table 1 " + " ".join(game.table.names) in screen.text and "Standings" not in screen.text
    win(game, "Ann", 30)
    screen.poll()
    assert "Ann wins the night" in screen.text and "1 Ann 1 +30 2 Ben 0 −30" in screen.text
    ResultsDriver(night).correct(Ben=50)
    screen.poll()
    assert "1 Ben 1 +20 2 Ann 0 −20" in screen.text and screen.poll() == 204


def test_a_large_round_is_listed_by_name_on_the_screen_and_on_paper(monkeypatch):
    monkeypatch.setattr(hall, "_MOST_TO_READ_BY_TABLE", 3)
    names = "Ann", "Ben", "Cat", "Dev"
    club = ClubDriver(*names)
    night = club.night(*names, game="gin")
    tables = {name: n for n, game in enumerate(night.start(), 1) for name in game.table.names}
    listed = " ".join(f"{name} {tables[name]}" for name in names)
    assert listed in Screen(night).text
    assert listed in club.text("Ann", f"{night.path}rounds/1/print/")


def test_printed_standings_name_their_reader():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", game="gin")
    win(*night.start(), "Ann", 30)
    assert "1 Ann 1 of 1 1 +30 2 Ben" in club.text("Ann", f"{night.path}print/")
    assert "1 Ann 1 of 1 1 +30% 2 Ben" in club.text("Ann", "seasons/1/print/")
