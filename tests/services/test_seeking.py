"""Find an opponent: which table it chooses, and what it says of who is about."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.engine.options import Length
from games.family import GAMES
from games.models import Match, Seat
from games.models.terms import DAY
from games.selectors.seeking import who_is_about
from games.selectors.tables import get_table
from games.services import challenges, moderation, presence, seating
from games.services.rematch import rematch
from games.services.seeking import find_opponent
from tests.harness.races import together
from tests.harness.tables import NAMES, TableDriver, guest, person

pytestmark = pytest.mark.django_db


def find(user, key="rummy", **later):
    user = person(user) if isinstance(user, str) else user
    now = timezone.now() + timedelta(**later)
    return get_table(find_opponent(user=user, game=GAMES[key], now=now))


def waiting(*names, **terms):
    usual = {"size": len(names) + 1, "public": True, "clock": 60}
    return TableDriver(users=[person(name) for name in names], **usual | terms)


@pytest.mark.parametrize("key", GAMES)
def test_the_first_opens_a_table_and_the_second_starts_it(key):
    opened = find(guest("Guest"), key)
    assert opened.is_waiting and opened.terms.public and opened.terms.clock == 60
    started = find(guest("Guest"), key)
    assert started.code == opened.code and started.is_playing
    assert started.names == ("Guest", "Guest 2")


def test_it_chooses_the_table_of_that_game_that_has_waited_longest():
    waiting("Ann", game="gin")
    longest, _ = waiting("Ben", size=4), waiting("Cat")
    assert find("Eve").code == longest.code


def private(eve):
    waiting("Ann", public=False)


def slow(eve):
    waiting("Ann", clock=DAY)


def rated_for_a_guest(eve):
    waiting("Ann", rated=True)


def one_has_walked_off(eve):
    game = waiting("Ann", "Ben")
    Seat.objects.filter(user=game.users[1]).update(seen_at=game.now - timedelta(seconds=31))


def removed(eve):
    game = waiting("Ann", size=3)
    seating.join(code=game.code, user=eve, now=game.now)
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0))


def blocked(eve):
    challenges.block(user=eve, other=waiting("Ann", "Ben").users[1], now=timezone.now())


def blocked_by(eve):
    challenges.block(user=waiting("Ann").users[0], other=eve, now=timezone.now())


@pytest.mark.parametrize(
    "set_up", [private, slow, rated_for_a_guest, one_has_walked_off, removed, blocked, blocked_by]
)
def test_a_table_that_would_not_do_is_neither_chosen_nor_advertised(set_up):
    set_up(eve := guest("Eve"))
    assert not who_is_about(eve.pk, False, timezone.now()).games
    assert find(eve).names == ("Eve",)


def test_a_second_tap_leads_to_the_same_table_even_once_it_has_started():
    code = find("Ann").code
    assert find("Ann").code == find("Ben").code == find("Ben").code == find("Ann").code == code
    assert find("Ann", minutes=2).code != code


def test_two_who_wait_apart_meet_and_only_a_table_that_it_opened_is_closed():
    by_hand, sought = waiting("Cat"), find("Ann", minutes=1)
    other = find("Ben", minutes=2)
    presence.note_request(table=sought, user_id=sought.host_id, now=other.moved_at)
    assert find("Ben", minutes=2).code == sought.code
    assert get_table(other.code).status == "cancelled"
    assert find("Dev", minutes=3).code == find("Cat", minutes=3).code and by_hand.table.is_waiting


def test_a_rematch_that_i_have_not_accepted_is_not_my_opponent():
    game = TableDriver(public=True, clock=60, length=Length(deals=1)).score()
    rematch(code=game.code, user=game.users[0], now=game.now)
    assert find("Ben").names == ("Ben",)


def test_who_is_about_counts_each_other_person_once_and_no_bots():
    waiting("Ann", game="gin")
    TableDriver(2, bots=["easy"])
    TableDriver(users=[person("Cat")], bots=["easy"])
    now = timezone.now()
    assert who_is_about(None, False, now) == (3, {"gin"})
    assert who_is_about(person("Ann").pk, True, now) == (2, set())
    assert who_is_about(None, False, now + timedelta(seconds=31)) == (0, set())


@pytest.mark.django_db(transaction=True)
def test_those_who_seek_at_the_same_moment_are_paired():
    seek = partial(find_opponent, game=GAMES["gin"], now=timezone.now())
    codes = together(*(partial(seek, user=person(name)) for name in NAMES))
    assert sorted(map(codes.count, codes)) == [2] * 6
    assert list(Match.objects.values_list("status", flat=True)) == ["playing"] * 3
