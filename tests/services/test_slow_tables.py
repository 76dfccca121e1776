"""Tables with days for a turn."""

from datetime import timedelta

import pytest

from games.background import reminders, ticker
from games.engine.options import Length
from games.exceptions import Conflict, NotAllowed
from games.models import Heartbeat, Match, Move, Seat
from games.models.terms import DAY
from games.selectors.lobby import open_matches
from games.services import absence, dealing, moderation, outages, presence, seat_links, upkeep
from tests.harness.mail import send_mail
from tests.harness.tables import TableDriver, client_for, guest, person, subscriber

pytestmark = pytest.mark.django_db

HOUR = 3600


def all_go_away(game):
    game.now += timedelta(minutes=1)
    presence.mark_away(now=game.now)
    assert not any(player.online for player in game.table.players)
    return game


def step(server, game, seconds=0):
    game.now += timedelta(seconds=seconds)
    server.step(lambda: game.now)
    return game.table


def lobby_of(user):
    page = client_for(user).get("/")
    return [(row.code, row.badge) for row in page.context["waiting_on_me"]], page.text


def test_three_days_can_be_chosen_and_are_stored_whole():
    client = client_for(person("Ann"))
    page = client.post("/tables/new/", {"clock": 3 * DAY}, follow=True)
    assert Match.objects.get().clock == 259_200 and "3-day turns" in page.text


def test_bots_clocks_and_deals_go_on_while_everyone_is_away():
    game = all_go_away(TableDriver(1, bots=["easy"], clock=DAY))
    assert game.wait(0).live
    game.rig()
    assert game.wait(DAY - 1).on_turn.position == 0 and not Move.objects.exists()
    assert game.wait(1).on_turn.position == 1
    for _ in range(8):
        table = game.wait(1)
    assert table.on_turn.position == 0
    assert timedelta(hours=23) < table.deadline - game.now <= timedelta(days=1)


def test_nobody_can_give_my_seat_to_a_bot_before_my_time_is_up():
    game = all_go_away(TableDriver(users=[guest("Ann"), guest("Ben")], clock=DAY).rig())
    ann, ben = (player.seat_id for player in game.table.players)
    game.wait(23 * HOUR)
    with pytest.raises(Conflict, match="until their clock runs out"):
        absence.hand_over(**game.by(1))
    with pytest.raises(NotAllowed, match="safe until"):
        seat_links.make_link(seat_id=ann, **game.by(1))
    with pytest.raises(Conflict, match="nobody can be removed"):
        moderation.remove_seat(seat_id=ben, in_play=True, **game.by(0))
    assert "expel" not in game.client(0).get(game.path).text
    all_go_away(game).wait(HOUR)
    assert seat_links.make_link(seat_id=ann, **game.by(1))
    game.wait(DAY)
    moderation.remove_seat(seat_id=ben, in_play=True, **game.by(0))
    assert game.table.players[1].left


@pytest.mark.parametrize("outage", [40, 2 * DAY, -HOUR])
def test_an_outage_is_given_back_once_and_no_more(outage):
    game = TableDriver(clock=DAY).rig()
    deadline = game.table.deadline
    game.now += timedelta(hours=5)
    outages.note_running(now=game.now)
    step(ticker.Ticker(), game)
    assert game.table.deadline == deadline
    game.now += timedelta(seconds=outage)
    for server in (ticker.Ticker(), ticker.Ticker()):
        assert step(server, game).deadline == deadline + timedelta(seconds=outage)
    assert game.wait(19 * HOUR - 1).on_turn.position == 0
    assert game.wait(1).on_turn.position == 1


def test_one_server_restarting_while_another_runs_is_no_outage():
    game, running = TableDriver(clock=DAY).rig(), ticker.Ticker()
    step(running, game)
    deadline = game.table.deadline
    for _ in range(21):
        step(running, game, 5)
    assert step(ticker.Ticker(), game).deadline == deadline


def test_a_time_with_no_slow_table_is_no_outage_and_costs_no_writes():
    idle = TableDriver(clock=0)
    step(ticker.Ticker(), idle)
    assert not Heartbeat.objects.exists()
    Heartbeat.objects.create(pk=1, at=idle.now - timedelta(days=9))
    game = TableDriver(clock=DAY).rig()
    deadline = game.table.deadline
    assert step(ticker.Ticker(), game).deadline - deadline < timedelta(seconds=1)


def test_upkeep_leaves_slow_tables_and_their_waiting_rooms_alone():
    playing = TableDriver(users=[guest("Ann")], bots=["easy"], clock=3 * DAY)
    waiting = all_go_away(TableDriver(1, size=2, clock=DAY, public=True))
    assert open_matches(None, waiting.now + timedelta(days=6)).get().code == waiting.code
    upkeep.clear_up(now=waiting.now + timedelta(days=29))
    assert playing.table.is_playing and len(waiting.table.people) == 1
    upkeep.clear_up(now=waiting.now + timedelta(days=31))
    assert Match.objects.get().code == playing.code


def test_a_result_that_i_missed_waits_for_me_until_i_have_played_a_turn():
    game = TableDriver(clock=DAY, length=Length(deals=3)).win_deal()
    dealing.ready(**game.by(0))
    assert all_go_away(game).wait(0).live
    game.lead(1)
    assert "missed-result" not in game.client(0).get(game.path).text
    for _ in range(2):
        assert 'data-result="1"' in game.client(1).get(game.path).text.split("missed-result")[1]
    game.pass_turn()
    assert "missed-result" not in game.client(1).get(game.path).text


def test_a_match_that_ended_without_me_is_in_my_lobby_until_i_look():
    game = TableDriver(clock=DAY, length=Length(deals=1)).win_deal()
    game.client(0).get(f"{game.path}next/")
    assert lobby_of(game.users[0])[0] == []
    rows, text = lobby_of(game.users[1])
    assert rows == [(game.code, "Finished")] and "Ann won" in text
    game.client(1).get(game.path)
    assert lobby_of(game.users[1])[0] == []


def test_the_lobby_counts_my_turns_and_each_table_leads_to_the_most_urgent():
    games = [TableDriver(clock=days * DAY).rig() for days in (3, 1, 1, 1, 1)]
    games.pop().pass_turn()
    ann, (later, *urgent) = games[0].users[0], games
    rows, text = lobby_of(ann)
    assert rows[:3] == [(game.code, f"Your turn: {n} of 4") for n, game in enumerate(urgent, 1)]
    assert "23 hours left" in text
    for game, following in zip(urgent, [*urgent[1:], later], strict=True):
        assert 'hx-get="next/"' not in game.client(0).get(game.path).text
        assert 'hx-get="next/"' in game.pass_turn().client(0).get(game.path).text
        assert f'href="{following.path}"' in game.client(0).get(f"{game.path}next/").text
    assert not later.pass_turn().client(0).get(f"{later.path}next/").text.strip()


def sweep(game):
    reminders.remind_of_turns(now=game.now)
    send_mail(game.now)


def test_one_email_for_each_turn_and_none_while_i_am_at_the_table(outbox):
    game = TableDriver(users=[subscriber("Ann"), person("Ben")], clock=DAY, name="Tea").rig()
    sweep(game)
    assert not outbox
    sweep(all_go_away(game))
    [sent] = outbox
    assert (sent.to, sent.subject) == (["ann@example.org"], "Your turn at Tea")
    assert f"23 hours left\n\nhttps://cards.example{game.path}\n" in sent.body
    game.move("draw")
    sweep(game)
    game.move(f"discard {game.table.live.state.picked}")
    sweep(game)
    assert len(outbox) == 1
    sweep(game.pass_turn())
    assert len(outbox) == 2


def test_no_email_for_a_short_clock_or_a_seat_that_a_bot_plays(outbox):
    users = [subscriber("Ann"), person("Ben")]
    quick, slow = (
        TableDriver(users=users, clock=120).rig(),
        TableDriver(users=users, clock=DAY).rig(),
    )
    Seat.objects.filter(match__code=slow.code).update(covered=True)
    sweep(all_go_away(slow))
    assert not quick.table.players[0].online and not outbox
