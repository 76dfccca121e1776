"""Each person's choice of the bots' speed, and whose choice a table follows."""

import re

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from games.models import Match, Seat
from games.presenters.regions import regions_for
from games.services import absence, bot_speed
from games.services.changes import refresh
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def usual_delay(settings):
    settings.RUMMY_BOT_DELAY = 3


def bot_on_turn(people=1, **terms):
    return TableDriver(people, bots=["easy"], **terms).lead(people)


def choose(game, seat, speed):
    bot_speed.choose(speed=speed, **game.by(seat))


def pause(game):
    match = Match.objects.get(code=game.code)
    return (match.due_at - match.moved_at).total_seconds()


def offered(game, seat):
    table = game.table
    return regions_for(table, None if seat is None else table.players[seat])["bot-speed"]


def checked(html):
    return re.findall(r'value="(\w+)"[^>]* checked', html)


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 6), ("normal", 3), ("quick", 1)])
def test_a_choice_moves_the_bot_that_is_already_waiting(speed, seconds):
    game = bot_on_turn()
    assert pause(game) == 3
    version = game.table.version
    choose(game, 0, speed)
    assert checked(offered(game, 0)) == [speed]
    assert game.wait(seconds - 0.1).version == version
    assert game.wait(0.2).version == version + 1


def test_the_slowest_choice_of_those_who_are_here_holds():
    game = bot_on_turn(3)
    choose(game, 0, "quick")
    choose(game, 1, "slow")
    assert pause(game) == 6
    assert checked(offered(game, 0)) == ["quick"]
    assert "Now: Slow." in strip_tags(offered(game, 0))

    Seat.objects.filter(user=game.users[1]).update(online=False)
    refresh(code=game.code, now=game.now)
    assert pause(game) == 3, "Cat has not chosen, and is not hurried"

    absence.leave(**game.by(2))
    assert pause(game) == 1
    assert "Now: Quick." in strip_tags(offered(game, 0))


def test_it_holds_at_the_persons_other_tables_and_their_next():
    gus = guest("Gus")
    here, there = bot_on_turn(users=[gus]), bot_on_turn(users=[gus])
    assert there.table.bot_speed == "normal"
    assert here.client(0).post(f"{here.path}bot-speed/", {"speed": "quick"}).status_code == 204
    assert there.table.bot_speed == "quick"
    page = client_for(gus).post("/tables/computer/", {"game": "gin"}, follow=True).text
    assert checked(page[page.index('id="bot-speed"') :].split("</fieldset>")[0]) == ["quick"]
    assert bot_on_turn().table.bot_speed == "normal", "Ann's table is not Gus's"


@pytest.mark.parametrize(("own", "kept"), [("", "slow"), ("quick", "quick")])
def test_a_guests_choice_comes_along_unless_the_account_has_one(own, kept):
    anns, guests = bot_on_turn(), bot_on_turn(users=[guest("Gus")])
    if own:
        bot_speed.choose(code=anns.code, user_id=person("Ann").pk, speed=own, now=timezone.now())
    choose(guests, 0, "slow")
    form = {"username": "Ann", "password": PASSWORD, "was_me": "yes"}
    assert guests.client(0).post("/accounts/login/", form).status_code == 302
    assert (anns.table.bot_speed, guests.table.bot_speed) == (kept, kept)


@pytest.mark.parametrize("form", [{}, {"speed": ""}, {"speed": "0"}, {"speed": "Quick"}])
def test_any_other_speed_is_refused_and_changes_nothing(form):
    game = bot_on_turn()
    choose(game, 0, "slow")
    answer = game.client(0).post(f"{game.path}bot-speed/", form)
    assert (answer.status_code, answer.text) == (400, "The bots’ speed is slow, normal or quick.")
    assert person("Ann").bot_speed == "slow"


def test_it_is_offered_only_to_players_and_only_where_a_bot_may_play():
    assert checked(offered(TableDriver(1, size=2), 0)) == ["normal"]
    assert checked(offered(TableDriver(1, size=2, rated=True), 0)) == []
    assert checked(offered(bot_on_turn(), None)) == []
    people = TableDriver(3).deal()
    assert checked(offered(people, 0)) == []
    absence.leave(**people.by(2))
    assert checked(offered(people, 0)) == ["normal"]
