"""Bots, clocks and absent players, driven by `tick(clock)`."""

from datetime import timedelta

import pytest

from games.background import ticker
from games.engine.options import Length
from games.exceptions import Conflict, NotAllowed, Stale
from games.models import Match, Move
from games.selectors.records import record_of
from games.selectors.table_rows import read_table
from games.services import absence, chat, dealing, outages, play, presence, seating, upkeep
from games.services.changes import changing_table, update_match, update_seat
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.django_db


def movers():
    return set(Move.objects.values_list("mover", flat=True))


def let_bot_finish(game):
    turn = game.table.on_turn.position
    for _ in range(10):
        if game.wait(1).on_turn.position != turn:
            return
    pytest.fail("The bot did not finish its turn.")


def time_out_twice(game):
    for _ in range(2):
        assert game.wait(30).on_turn.position == 1
        game.pass_turn()


def test_a_bot_moves_at_a_pace_that_can_be_followed():
    game = TableDriver(1, bots=["hard"]).rig().pass_turn()
    version = game.table.version
    assert [game.wait(0.5).version - version for _ in range(4)] == [0, 1, 1, 2]


def test_a_table_with_no_clock_waits_for_days():
    game = TableDriver().rig()
    assert game.wait(3 * 24 * 3600).deadline is None
    assert not movers()


def test_a_bot_finishes_the_turn_whose_clock_ran_out():
    game = TableDriver(clock=30).rig().move("draw")
    assert game.wait(29).on_turn.position == 0
    table = game.wait(1)
    assert (table.on_turn.position, table.deadline) == (1, game.now + timedelta(seconds=30))
    assert (table.live.movers[0], table.live.movers[-1]) == ("player", "clock")
    assert not table.players[0].covered


def test_nothing_within_a_turn_resets_the_clock():
    game = TableDriver(clock=30).rig("5H 6H 7H")
    deadline = game.wait(10).deadline
    game.move("draw", "meld 5H 6H 7H", "undo")
    chat.say(text="Thinking", **game.by(0))
    absence.come_back(**game.by(0))
    assert game.table.deadline == deadline


def test_after_two_timeouts_the_bot_plays_until_the_player_is_back():
    game = TableDriver(clock=30).rig()
    time_out_twice(game)
    assert game.table.players[0].covered and game.table.deadline is None
    let_bot_finish(game)
    assert "stand-in" in movers()

    absence.come_back(**game.pass_turn().by(0))
    version = game.table.version
    assert game.wait(29).version == version
    assert not game.wait(1).players[0].covered


def test_a_finished_turn_clears_the_count_of_timeouts():
    game = TableDriver(clock=30).rig()
    game.wait(30)
    game.pass_turn().pass_turn().pass_turn()
    assert not game.wait(30).players[0].covered


def test_a_move_brings_a_covered_player_back():
    game = TableDriver(clock=30).rig()
    time_out_twice(game)
    version = game.move("draw").table.version
    assert not game.table.players[0].covered
    with pytest.raises(Stale):
        play.move_as_bot(code=game.code, text="undo", version=version, now=game.now)


def test_another_player_can_hand_a_slow_seat_to_the_bot():
    game = TableDriver().rig()
    game.wait(119)
    with pytest.raises(Conflict, match="two minutes"):
        absence.hand_over(**game.by(1))
    game.wait(1)
    with pytest.raises(Conflict):
        absence.hand_over(**game.by(0))
    absence.hand_over(**game.by(1))
    let_bot_finish(game)
    assert movers() == {"stand-in"}

    absence.come_back(**game.pass_turn().by(0))
    assert game.wait(60).live.state.picked is None


def test_a_timed_table_deals_after_twenty_seconds():
    game = TableDriver(clock=60, length=Length(deals=2)).win_deal()
    dealing.ready(share="here", **game.by(1))
    assert game.wait(19).live is None
    assert game.wait(1).live.deal.setup.shuffle.cut == ".here"


def test_anyone_may_deal_after_a_minute():
    game = TableDriver()
    assert game.wait(59).live is None
    with pytest.raises(Conflict):
        dealing.deal_now(**game.by(1))
    game.wait(1)
    dealing.deal_now(**game.by(1))
    assert game.table.live


def test_a_deal_does_not_wait_for_someone_who_left():
    game = TableDriver(3)
    dealing.ready(**game.by(0))
    dealing.ready(**game.by(1))
    absence.leave(**game.by(2))
    assert game.wait(6).live


def test_a_leaver_is_last_and_the_others_play_on():
    game = TableDriver(3, length=Length(deals=1)).rig("AH 2H 3H 7C 7D 7S 7H", stock="KD")
    absence.leave(**game.by(0))
    with pytest.raises(NotAllowed):
        play.move_as_person(text="draw", version=game.table.version, **game.by(0))
    for _ in range(5):
        table = game.wait(1)
    assert (table.status, table.totals[0], table.players[0].place) == ("finished", 0, 3)
    assert table.host_id == game.users[1].pk
    assert record_of(table).to_json()["players"][0] == {"name": "Ann", "left": True}


def test_a_match_with_no_person_left_is_abandoned():
    game = TableDriver(1, bots=["easy"]).deal()
    absence.leave(**game.by(0))
    assert (game.table.status, game.table.players[0].place) == ("abandoned", None)
    assert record_of(game.table).deals == ()
    assert Match.objects.get().due_at is None


def test_away_means_thirty_seconds_with_no_socket_and_no_request():
    game = TableDriver(3).rig()
    soon = game.now + timedelta(seconds=20)
    presence.mark_present(seat_ids=[game.table.players[0].seat_id], now=soon)
    presence.note_request(table=game.table, user_id=game.users[1].pk, now=soon)
    version = game.table.version
    presence.mark_away(now=game.now + timedelta(seconds=29))
    assert all(player.online for player in game.table.players)
    presence.mark_away(now=game.now + timedelta(seconds=31))
    assert [player.online for player in game.table.players] == [True, True, False]
    assert game.table.version == version


@pytest.mark.parametrize("bot_on_turn", [False, True])
def test_bots_and_clocks_pause_while_everyone_is_away(bot_on_turn):
    game = TableDriver(1, bots=["easy"], clock=120).rig()
    version = (game.pass_turn() if bot_on_turn else game).table.version
    presence.mark_away(now=game.now + timedelta(seconds=31))
    assert game.wait(3600).version == version

    presence.note_request(table=game.table, user_id=game.users[0].pk, now=game.now)
    assert game.wait(119).version == version + bot_on_turn


def test_a_persons_move_works_while_paused():
    game = TableDriver().rig()
    presence.mark_away(now=game.now + timedelta(seconds=31))
    assert game.table.is_deserted and game.move("draw").table.live.state.picked


@pytest.mark.parametrize("same_process", [False, True])
def test_an_outage_gives_back_the_time_that_was_lost_and_no_more(same_process):
    game, running = TableDriver(clock=30).rig(), ticker.Ticker()
    for _ in range(12):
        game.now += timedelta(seconds=1)
        running.step(lambda: game.now)
    left = game.table.deadline - game.now
    game.now += timedelta(minutes=5)
    for server in (running if same_process else ticker.Ticker(), ticker.Ticker()):
        server.step(lambda: game.now)
        assert game.table.deadline == game.now + left
    assert not movers() and left < timedelta(seconds=20)


def test_a_second_server_changes_no_clock():
    game, running = TableDriver(clock=30).rig(), ticker.Ticker()
    for _ in range(25):
        game.now += timedelta(seconds=0.5)
        running.step(lambda: game.now)
    before = game.table
    game.now += timedelta(seconds=0.9)
    ticker.Ticker().step(lambda: game.now)
    assert game.table == before


def test_a_long_wait_for_the_first_deal_outlasts_a_restart():
    game = TableDriver(clock=120)
    with changing_table(game.code, game.now) as table:
        update_match(table, deadline=game.now + timedelta(seconds=60))
    outages.note_running(now=game.now)
    game.now += timedelta(seconds=8)
    ticker.Ticker().step(lambda: game.now)
    assert game.table.deadline == game.now + timedelta(seconds=60)


def test_a_ticker_that_keeps_up_lets_clocks_run_out():
    game, running = TableDriver(clock=30).rig(), ticker.Ticker()
    for _ in range(9):
        running.step(lambda: game.now)
        game.now += timedelta(seconds=4)
    assert movers() == {"clock"}


def test_a_ticker_wakes_when_a_clock_runs_out():
    game, running = TableDriver(clock=30).rig(), ticker.Ticker()
    assert running.step(lambda: game.now) == pytest.approx(1 / 3)
    for seconds in (5, 5, 5, 5, 5, 4.9):
        game.now += timedelta(seconds=seconds)
        rest = running.step(lambda: game.now)
    assert rest == pytest.approx(0.1)


@pytest.fixture(params=["running", "restarted"])
def set_back(request):
    """Puts the system clock back an hour, under a server or between two."""

    def set_back(game):
        running = ticker.Ticker()
        running.step(lambda: game.now)
        game.now -= timedelta(hours=1)
        (running if request.param == "running" else ticker.Ticker()).step(lambda: game.now)
        return game

    return set_back


def test_a_bot_plays_on_when_the_system_clock_goes_back(set_back):
    let_bot_finish(set_back(TableDriver(1, bots=["easy"]).rig().pass_turn()))


def test_so_does_one_whose_turn_was_claimed_long_after_the_last_move(set_back):
    game = TableDriver(1, bots=["easy"]).rig().pass_turn()
    game.now += timedelta(hours=2)
    assert list(upkeep.claim_due(clock=lambda: game.now))
    let_bot_finish(set_back(game))


def test_clocks_run_out_when_the_system_clock_goes_back(set_back):
    game = set_back(TableDriver(clock=30, rated=True).rig())
    time_out_twice(game)
    assert game.wait(30).status == "finished"


def test_nobody_is_waited_for_an_hour_when_the_system_clock_goes_back(set_back):
    game = set_back(TableDriver().rig())
    game.wait(120)
    absence.hand_over(**game.by(1))
    presence.mark_away(now=game.now)
    assert game.table.players[0].covered and game.table.is_deserted


def test_a_bots_turn_outlives_the_server_that_claimed_it():
    game = TableDriver(1, bots=["easy"]).rig().pass_turn()
    version = game.table.version
    assert list(upkeep.claim_due(clock=lambda: game.now + timedelta(seconds=1))) == [game.code]
    assert game.wait(2).version == version
    assert game.wait(5).version == version + 1


def test_one_broken_match_does_not_stop_the_others(caplog):
    broken, sound = (TableDriver(1, bots=["easy"]).rig().pass_turn() for _ in range(2))
    Move.objects.filter(deal__match__code=broken.code).update(text="nonsense")
    Match.objects.filter(code=broken.code).update(revision=999)
    version = sound.table.version
    assert sound.wait(1).version == version + 1
    assert "A match failed" in caplog.text


def test_three_timeouts_forfeit_a_rated_match():
    game = TableDriver(clock=30, rated=True).rig()
    time_out_twice(game)
    assert game.wait(29).is_playing
    table = game.wait(1)
    assert (table.status, [player.place for player in table.players]) == ("finished", [2, 1])
    assert table.players[0].rating_after < 1500 < table.players[1].rating_after


def test_nobody_loses_a_rated_match_that_began_after_they_had_gone():
    game = TableDriver(1, size=2, clock=30, rated=True)
    game.wait(200)
    game.users.append(person("Ben"))
    seating.join(code=game.code, user=game.users[1], now=game.now)
    time_out_twice(game.rig())
    table = game.wait(30)
    assert (table.status, table.players[0].rating_after) == ("abandoned", None)


def test_being_ready_brings_a_covered_player_back_with_a_clean_slate():
    game = TableDriver(clock=30)
    with changing_table(game.code, game.now) as table:
        update_seat(table.players[0], covered=True, timeouts=2)
    dealing.ready(**game.by(0))
    assert game.table.players == read_table(game.code).players
    assert (game.table.players[0].covered, game.table.players[0].timeouts) == (False, 0)


def test_the_wait_for_the_database_counts_as_part_of_an_outage(monkeypatch):
    game, find = TableDriver(clock=30).rig(), outages.next_due
    outages.note_running(now=game.now)
    left = game.table.deadline - game.now

    def after_a_wait():
        monkeypatch.setattr(outages, "next_due", find)
        game.now += timedelta(seconds=8)
        return find()

    monkeypatch.setattr(outages, "next_due", after_a_wait)
    game.now += timedelta(seconds=20)
    outages.recover(clock=lambda: game.now)
    assert game.table.deadline == game.now + left


def test_a_tick_with_much_to_do_stops_in_time_for_a_heartbeat():
    *_, game = (TableDriver(1, bots=["easy"]).rig().pass_turn() for _ in range(3))
    game.now += timedelta(seconds=5)
    turns = []

    def slowly(table, clock):
        turns.append(table.code)
        game.now += timedelta(seconds=1)

    for count in (1, 2, 3):
        ticker.tick(lambda: game.now, slowly)
        assert len(set(turns)) == count
