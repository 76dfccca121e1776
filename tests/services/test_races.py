"""Two things at once, on real threads with a connection each."""

from datetime import timedelta
from functools import partial

import pytest

from games.background import ticker
from games.engine.options import Length
from games.models import Match, Move, RatingChange, Seat
from games.services import absence, arranging, dealing, play, seating
from games.services.rematch import rematch
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.races import refusals, together
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.django_db(transaction=True)


def test_one_of_two_people_gets_the_seat_that_both_choose():
    game = TableDriver(2, game="samba", size=6)
    sit = partial(seating.join, code=game.code, user=person("Cat"), seat=3, now=game.now)
    [refusal] = refusals(together(sit, partial(arranging.change_seat, seat=3, **game.by(1))))
    assert "no longer free" in str(refusal)
    seated = {player.position: player.name for player in game.table.players}
    assert seated in ({0: "Ann", 3: "Ben"}, {0: "Ann", 1: "Ben", 3: "Cat"})


def test_a_request_sent_twice_draws_one_card():
    game = TableDriver().rig()
    draw = partial(play.move_as_person, text="draw", version=game.table.version, **game.by(0))
    assert [refusal.status for refusal in refusals(together(draw, draw))] == [409]
    assert game.table.view(0).hand_sizes == (11, 10)


def test_one_of_two_gets_the_last_seat():
    game = TableDriver(1, size=2)
    join = partial(seating.join, code=game.code, now=game.now)
    results = together(partial(join, user=person("Ben")), partial(join, user=person("Cat")))
    assert list(map(str, refusals(results))) == ["This table is full: every seat is taken."]
    assert Seat.objects.count() == 2


def test_everyone_ready_at_once_deals_once():
    game = TableDriver(4)
    assert together(*(partial(dealing.ready, **game.by(seat)) for seat in range(4))) == [True] * 4
    assert (game.table.version, game.table.live.number) == (1, 1)


def test_there_is_one_rematch():
    game = TableDriver(length=Length(deals=1)).win_deal()
    presses = (partial(rematch, code=game.code, user=user, now=game.now) for user in game.users)
    (code,) = set(together(*presses))
    assert Match.objects.exclude(code=game.code).get(code=code).status == "playing"


def test_a_move_and_its_clock_running_out_make_one_discard():
    game = TableDriver(clock=30).rig(stock="KD").move("draw")
    version = game.table.version
    game.now += timedelta(seconds=30)
    results = together(
        partial(play.move_as_person, text="discard KD", version=version, **game.by(0)),
        partial(play.move_as_bot, code=game.code, text="discard KD", version=version, now=game.now),
    )
    assert len(refusals(results)) == 1
    assert Move.objects.filter(text="discard KD").count() == 1
    assert game.table.players[0].timeouts == Move.objects.filter(mover="clock").count()


def test_two_servers_do_not_both_move_a_bot():
    game = TableDriver(1, bots=["easy"]).rig().pass_turn()
    tick = partial(ticker.tick, lambda: game.now + timedelta(seconds=1))
    assert sorted(together(tick, tick)) == [False, True]
    assert Move.objects.count() == 3


def test_a_match_that_ends_two_ways_at_once_is_rated_once():
    game = TableDriver(rated=True, clock=60, length=Length(deals=1))
    version = game.rig(WINNING_HAND, stock="KD").move(*WINNING_TURN[:-1]).table.version
    together(
        partial(play.move_as_person, text="discard KD", version=version, **game.by(0)),
        partial(absence.leave, **game.by(1)),
    )
    assert RatingChange.objects.count() == 2
