"""Breaks: what stops, what is kept, and how a public table's are rationed."""

from datetime import timedelta
from functools import partial

import pytest

from games.background import reminders, ticker
from games.exceptions import Refusal
from games.family import GAMES
from games.models import Match, Move
from games.models.terms import DAY
from games.presenters.lobby import row_for
from games.selectors.table_rows import read_table
from games.services import absence, breaks, dealing, outages, play, presence, upkeep
from tests.harness.mail import send_mail
from tests.harness.races import together
from tests.harness.tables import TableDriver, easy_move, guest, person, subscriber
from tests.harness.takebacks import answer, ask, slip

pytestmark = pytest.mark.django_db


def pause(game, seat=0):
    breaks.pause(**game.by(seat))
    return game


def resume(game, seat=0):
    breaks.resume(**game.by(seat))
    return game


def seconds_left(game):
    return (game.table.deadline - game.now).total_seconds()


@pytest.mark.parametrize("key", GAMES)
def test_bots_stop_and_go_on_in_every_game(key):
    game = pause(TableDriver(1, bots=["easy"], game=key).lead(1))
    version = game.table.version
    assert game.wait(600).version == version
    assert resume(game).wait(2).version == version + 1


def test_a_match_is_left_on_sunday_and_finished_weeks_later():
    game = TableDriver(users=[guest("Ann"), guest("Ben")], clock=60).rig()
    game.wait(20)
    outages.note_running(now=game.now)
    pause(pause(game, 1), 0).wait(40 * DAY)
    presence.mark_away(now=game.now)
    outages.recover(clock=lambda: game.now)
    upkeep.clear_up(now=game.now)
    table, row = game.wait(1), row_for(game.table, game.users[0].pk)
    assert table.pause.seat == 1 and not Move.objects.exists()
    assert not any(player.was_away for player in table.players)
    assert (row.details[-1], row.badge) == ("on a break", "")
    presence.arrive(table=table, user_id=game.users[0].pk, now=game.now)
    assert seconds_left(resume(resume(game))) == 40


def test_a_guests_table_against_bots_is_kept_though_they_have_not_moved():
    game = pause(TableDriver(users=[guest("Ann")], bots=["easy"]).rig())
    upkeep.clear_up(now=game.now + timedelta(days=40))
    assert Match.objects.exists()


def test_nothing_moves_play_on_and_the_patience_starts_afresh():
    game = pause(slip(TableDriver()))
    game.wait(600)
    for action in (partial(game.move, "draw"), partial(ask, game)):
        with pytest.raises(Refusal, match="on a break"):
            action()
    with pytest.raises(Refusal, match="on a break"):
        absence.hand_over(**game.by(0))
    with pytest.raises(Refusal, match="two minutes"):
        absence.hand_over(**resume(game).by(0))


def test_the_next_deal_waits_with_its_countdown():
    game = TableDriver(clock=60).score(1, 0)
    game.wait(5)
    assert pause(game).wait(600).is_between_deals
    for action in (dealing.ready, dealing.deal_now):
        with pytest.raises(Refusal, match="on a break"):
            action(**game.by(0))
    assert seconds_left(resume(game)) == 15 and game.wait(15).live


def test_a_request_for_a_move_back_waits_too():
    game = pause(ask(slip(TableDriver())), 1)
    game.wait(600)
    with pytest.raises(Refusal, match="on a break"):
        answer(game)
    resume(game).wait(29)
    assert answer(game).table.players[0].takebacks == 1


def test_a_rated_match_and_a_waiting_room_have_none():
    with pytest.raises(Refusal, match="rated match has no breaks"):
        pause(TableDriver(rated=True, clock=60).rig())
    with pytest.raises(Refusal, match="has not started"):
        pause(TableDriver(1, size=2))


def test_a_public_tables_breaks_end_by_themselves_and_run_out():
    game = TableDriver(public=True, clock=60).rig()
    assert pause(game).wait(119).pause and not game.wait(1).pause and seconds_left(game) == 60
    resume(pause(game), 1)
    with pytest.raises(Refusal, match="2 breaks in this match"):
        pause(game)
    assert pause(game, 1).table.pause.until
    absence.leave(**game.by(1))
    assert pause(resume(game)).table.pause.until is None


def test_a_short_break_ends_after_an_outage_with_the_clock_whole():
    game = pause(TableDriver(public=True, clock=60).rig())
    outages.note_running(now=game.now)
    game.now += timedelta(hours=1)
    outages.recover(clock=lambda: game.now)
    assert not game.wait(0).pause and seconds_left(game) == 60


def test_a_match_that_ends_is_no_longer_on_a_break():
    game = pause(TableDriver(1, bots=["easy"]).rig())
    absence.leave(**game.by(0))
    assert game.table.is_over and game.table.pause is None


def test_no_reminder_comes_in_a_break_and_one_comes_after_it(outbox):
    def mails_so_far():
        presence.mark_away(now=game.now + timedelta(minutes=1))
        reminders.remind_of_turns(now=game.now)
        send_mail(game.now)
        return len(outbox)

    game = pause(TableDriver(users=[subscriber("Ann"), person("Ben")], clock=DAY).rig(), 1)
    assert mails_so_far() == 0
    resume(game, 1)
    assert mails_so_far() == 1
    resume(pause(game, 1), 1)
    assert mails_so_far() == 1
    pause(game, 1).wait(5 * DAY)
    resume(game, 1)
    assert mails_so_far() == 2
    # A turn that comes back by a yes is news too.
    answer(ask(game.pass_turn()))
    assert mails_so_far() == 3


@pytest.mark.django_db(transaction=True)
def test_a_break_and_a_bot_at_once():
    game = TableDriver(1, bots=["easy"]).lead(1)
    move = {"text": easy_move(game.table), "version": game.table.version, "now": game.now}
    moved, _ = together(
        partial(play.move_as_bot, code=game.code, **move), partial(breaks.pause, **game.by(0))
    )
    assert game.wait(60).pause and Move.objects.count() == (0 if isinstance(moved, Refusal) else 1)


@pytest.mark.django_db(transaction=True)
def test_a_break_and_the_clock_at_once():
    game = TableDriver(clock=30).rig()
    game.now += timedelta(seconds=30)
    together(partial(ticker.tick, lambda: game.now), partial(breaks.pause, **game.by(1)))
    table = read_table(game.code)
    assert table.deadline is None and game.wait(600).version == table.version
    resume(game).wait(0)
    assert [player.timeouts for player in game.table.players] == [1, 0]
