"""Seats that the host arranges, and a full table of partners that waits to be started."""

from datetime import timedelta
from functools import partial

import pytest

from accounts.models import Notice
from games.exceptions import Conflict, NotAllowed, Refusal
from games.family import GAMES
from games.models import Deal, Seat
from games.models.terms import DAY, has_partners
from games.services import absence, arranging, presence, seating
from tests.harness.races import refusals, together
from tests.harness.tables import TableDriver, person, subscriber

pytestmark = pytest.mark.django_db

PARTNERSHIPS = [
    (key, seats)
    for key, game in GAMES.items()
    for seats in game.rulebook.seats
    if has_partners(game, seats)
]


def full_table(**terms):
    return TableDriver(4, game="canasta", start=False, **terms)


def swap(game, *seats, **more):
    arranging.swap_seats(seats=seats, **game.by(0), **more)


@pytest.mark.parametrize(("key", "seats"), PARTNERSHIPS)
def test_a_full_table_of_partners_starts_with_the_last_ready(key, seats):
    game = TableDriver(seats, game=key, start=False)
    for seat in range(seats):
        assert game.table.is_waiting
        arranging.agree(**game.by(seat))
    assert game.table.is_between_deals


def test_the_host_swaps_people_bots_and_free_seats_and_then_starts():
    game = TableDriver(2, bots=["hard"], game="canasta", size=4)
    swap(game, 1, 2)
    swap(game, 3, 0)
    swap(game, 1, 1)
    assert [(each.position, each.name) for each in game.table.players] == [
        (1, "North"), (2, "Ben"), (3, "Ann"),
    ]  # fmt: skip
    seating.join(code=game.code, user=person("Cat"), now=game.now)
    seating.start(seen=game.table.seating, **game.by(0))
    assert [(each.name, each.side) for each in game.table.players] == [
        ("Cat", 0), ("North", 1), ("Ben", 0), ("Ann", 1),
    ]  # fmt: skip
    with pytest.raises(Conflict, match="before the match starts"):
        swap(game, 0, 1)


def test_without_partners_the_host_sets_the_order_and_a_full_table_starts():
    game = TableDriver(3, size=4)
    swap(game, 0, 2)
    seating.add_bot(level="easy", **game.by(0))
    assert game.table.is_playing and game.table.names == ("Cat", "Ben", "Ann", "North")


def test_only_the_host_swaps_and_only_seats_that_exist():
    game = full_table()
    with pytest.raises(NotAllowed):
        arranging.swap_seats(seats=(0, 1), **game.by(1))
    with pytest.raises(Refusal, match="from 0 to 3"):
        swap(game, 0, 4)
    assert game.table.names == ("Ann", "Ben", "Cat", "Dev")


@pytest.mark.parametrize("change", ["swap", "newcomer"])
def test_a_ready_does_not_outlast_the_sides_that_it_was_given_for(change):
    game = full_table()
    seen = game.table.seating
    for seat in (1, 2, 3):
        arranging.ready_to_start(**game.by(seat))
    if change == "swap":
        swap(game, 1, 2)
    else:
        absence.leave(**game.by(3))
        seating.join(code=game.code, user=person("Eve"), now=game.now)
    arranging.agree(**game.by(0))
    assert len(game.table.yet_to_agree) == 3
    for late in (
        partial(arranging.agree, **game.by(1)),
        partial(seating.start, **game.by(0)),
        partial(swap, game, 0, 1),
    ):
        with pytest.raises(Conflict, match="just changed"):
            late(seen=seen)
    assert game.table.is_waiting


def test_nobody_is_ready_for_sides_with_a_gap():
    game = TableDriver(3, game="canasta", size=4)
    assert not arranging.ready_to_start(**game.by(1))
    with pytest.raises(Conflict, match="every seat is taken"):
        arranging.agree(**game.by(1))


def test_one_person_with_bots_waits_for_nobody():
    assert TableDriver(1, bots=["easy"] * 3, game="canasta", start=False).table.is_playing


@pytest.mark.parametrize("fills", ["before", "after"])
@pytest.mark.parametrize(("public", "host"), [(True, "Dev"), (False, "Ann")])
def test_a_host_who_walks_off_holds_up_no_strangers(public, host, fills):
    game = TableDriver(3, game="canasta", size=4, public=public)
    later = game.now + timedelta(minutes=1)
    steps = [partial(seating.join, code=game.code, user=person("Dev")), presence.mark_away]
    for step in steps if fills == "before" else steps[::-1]:
        step(now=later)
    assert game.table.is_waiting and game.table.host_name == host


def test_a_slow_table_emails_those_who_are_away_when_it_fills(outbox):
    users = [subscriber(name) for name in ("Ann", "Ben", "Cat")]
    game = TableDriver(users=users, game="canasta", size=4, clock=DAY)
    Seat.objects.exclude(user=users[1]).update(online=False)
    seating.join(code=game.code, user=subscriber("Dev"), now=game.now)
    assert {(each.user.name, each.subject) for each in Notice.objects.all()} == {
        ("Ann", "Ann’s table is ready to start"),
        ("Cat", "Ann’s table is ready to start"),
    }


@pytest.mark.django_db(transaction=True)
def test_everyone_ready_at_once_deals_once():
    game = full_table()
    readies = (partial(arranging.ready_to_start, **game.by(seat)) for seat in range(4))
    assert together(*readies) == [True] * 4
    assert (game.table.version, Deal.objects.count()) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_of_a_swap_and_the_last_ready_only_one_takes_effect():
    game = full_table()
    for seat in range(3):
        arranging.agree(**game.by(seat))
    last = partial(arranging.agree, seen=game.table.seating, **game.by(3))
    assert len(refusals(together(last, partial(swap, game, 1, 2)))) == 1
    assert game.table.is_playing == (game.table.names == ("Ann", "Ben", "Cat", "Dev"))
