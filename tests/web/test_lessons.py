"""A lesson at the real table, and all that it must stay out of."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.background import ticker
from games.engine.verdict import verify
from games.family import GAMES
from games.models import Match, Move, Rating, Rivalry, Tally
from games.selectors.table_rows import read_table
from games.services import upkeep
from tests.harness.records import read_record
from tests.harness.screen import Screen
from tests.harness.tables import client_for, person

pytestmark = pytest.mark.django_db


class Learner:
    def __init__(self, game="rummy", client=None):
        self.client = client or Client()
        self.path = self.client.post("/tables/lesson/", {"game": game}).url

    @property
    def table(self):
        return read_table(self.path.split("/")[2])

    def page(self, rest=""):
        return self.client.get(self.path + rest).text

    def move(self, text):
        return self.client.post(f"{self.path}move/", {"move": text, "version": self.table.version})

    def finish(self):
        """By its hints."""
        while (table := self.table).is_playing:
            if table.on_turn.bot:
                assert ticker.tick(lambda: self.table.moved_at + timedelta(seconds=3))
            else:
                hint = self.client.post(f"{self.path}hint/").json()
                assert self.move(hint["move"]).status_code == 200
        return self


@pytest.mark.parametrize("game", GAMES)
def test_a_stranger_finishes_a_lesson_that_never_claims_a_shuffle(game):
    assert 'id="learn"' in Client().get(f"/rules/{game}/").text
    learner = Learner(game)
    pages = [learner.page(), learner.finish().page(), learner.page("replay/")]
    for page in (*pages, learner.page("result/1/")):
        assert "set, not shuffled" in page
        assert not any(mark in page for mark in ("data-seal", "data-proof", "Deal sealed"))
    assert str(GAMES[game].about.lesson.learnt[-1]) in pages[1]
    record = read_record(learner.page("record.json").encode())
    assert record.deals[0].shuffle is None
    assert verify(record).winners == (0,)


def test_another_move_is_declined_and_undo_and_a_reload_keep_the_place():
    learner = Learner()
    declined = learner.move("take")
    assert (declined.status_code, Move.objects.count()) == (422, 0)
    assert "A fair move" in declined.text
    learner.move("draw")
    assert "Step 3 of 10" in learner.move("meld 7S 7C 7D").text
    assert "Step 2 of 10" in learner.move("undo").text
    assert Screen(learner.page()).data("cards", "prompt") == "7C 7D 7S"
    assert learner.table.deadline is None


def test_lessons_are_in_no_list_and_count_for_nothing():
    client = client_for(person("Ann"))
    finished, begun, left = (Learner(client=client) for _ in range(3))
    finished.finish()
    client.post(f"{left.path}leave/")
    assert "what you learnt" not in left.page()
    assert client.post(f"{finished.path}rematch/").status_code == 409
    for path in ("/", "/tables/mine/", "/history/", "/players/Ann/"):
        page = client.get(path).text
        assert not any(each.table.code in page for each in (finished, begun, left)), path
    assert not any(model.objects.exists() for model in (Tally, Rating, Rivalry))


def test_lessons_and_their_guests_are_cleared_up_after_a_week():
    Learner().finish()
    Learner().move("draw")
    upkeep.clear_up(now=timezone.now() + timedelta(days=6))
    assert (Match.objects.count(), User.objects.count()) == (2, 2)
    upkeep.clear_up(now=timezone.now() + timedelta(days=8))
    assert (Match.objects.count(), User.objects.count()) == (0, 0)


def test_an_unknown_game_makes_no_guest():
    assert Client().post("/tables/lesson/", {"game": "poker"}).status_code == 404
    assert not User.objects.exists()
