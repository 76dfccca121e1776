"""Taking a move back: who may, who must agree, and what it does to clocks and caches."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.background import ticker
from games.engine.options import Length
from games.engine.verdict import verify
from games.exceptions import Refusal, Stale
from games.family import GAMES
from games.models import Move
from games.models.last_move import MOST_TAKEBACKS, seat_that_may_take_back
from games.models.terms import DAY
from games.selectors.records import record_of
from games.selectors.table_rows import read_table
from games.selectors.tables import cache_table, get_table
from games.services import absence, outages, play, takebacks
from tests.harness.decks import WINNING_HAND, WINNING_TURN, stacked_pack
from tests.harness.races import refusals, together
from tests.harness.tables import TableDriver, easy_move
from tests.harness.takebacks import answer, ask, slip

pytestmark = pytest.mark.django_db
on_threads = pytest.mark.django_db(transaction=True)


def moves(game):
    return list(map(str, game.table.live.deal.moves))


def seconds_left(game):
    return (game.table.deadline - game.now).total_seconds()


def until_seat_0(game):
    while game.table.on_turn.position:
        game.step()
    return game


@pytest.mark.parametrize("key", GAMES)
def test_against_bots_a_move_comes_back_at_once_in_every_game(key):
    bots = ["easy"] * (GAMES[key].about.default_seats - 1)
    game = TableDriver(1, bots=bots, game=key).lead(0)
    while True:
        before = until_seat_0(game).table
        if seat_that_may_take_back(game.step().table) == 0 and game.table.on_turn.bot:
            break
    version = until_seat_0(game).table.version
    table = ask(game).table
    assert table.live.state == before.live.state and table.version == version + 1
    assert table.players[0].takebacks == 1 and read_table(game.code).live == table.live


def test_the_record_holds_only_the_moves_that_stand_and_verifies():
    game = TableDriver(1, bots=["easy"], length=Length(deals=1)).lead(0).move("draw")
    first, second, *_ = game.table.view(0).hand
    ask(until_seat_0(game.move(f"discard {first}")))
    [deal] = (record := record_of(game.move(f"discard {second}").play_deal().table)).deals
    assert deal.moves[:2] == ("draw", f"discard {second}")
    assert verify(record).totals == game.table.totals


def test_nothing_changes_until_an_opponent_says_yes():
    game = ask(slip(TableDriver(3)))
    assert (game.table.version, moves(game)) == (3, ["draw", "discard AH"])
    with pytest.raises(Refusal, match="Only an opponent"):
        answer(game, 0)
    assert (answer(game, 2).table.version, moves(game)) == (4, ["draw"])
    assert [player.takebacks for player in game.table.players] == [1, 0, 0]
    with pytest.raises(Refusal, match="Nobody is asking"):
        answer(game, 1)


def test_a_partner_cannot_say_yes_and_is_not_needed_against_bots():
    game = TableDriver(4, game="canasta").lead(0).move("draw")
    ask(game.move(f"discard {game.table.view(0).hand[0]}"))
    with pytest.raises(Refusal, match="Only an opponent"):
        answer(game, 2)
    absence.leave(**game.by(1))
    absence.leave(**game.by(3))
    assert moves(ask(game)) == ["draw"]


def test_moves_sent_together_go_back_together():
    game = TableDriver(takebacks="free").rig("5H 6H 7H 8H 9H").move("draw", "meld 5H 6H 7H")
    ask(game.move("layoff 8H 1; layoff 9H 1"))
    assert moves(game) == ["draw", "meld 5H 6H 7H"] and moves(game.move("undo")) == ["draw"]


def covered_opponent_draws(game):
    game.now += timedelta(minutes=3)
    absence.hand_over(**game.by(0))
    game.wait(2)


def opponent_leaves_after_a_bot_drew_for_them(game):
    covered_opponent_draws(game)
    absence.leave(**game.by(1))


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        (lambda game: game.move("take"), "Ben.? has moved since"),
        (lambda game: ask(game.move("take"), 1), "Ben.? has moved since"),
        (lambda game: game.pass_turn().move("draw"), "showed you a hidden card"),
        (ask, "taken back already"),
        (covered_opponent_draws, "A bot has played for .?Ben.? since"),
        (opponent_leaves_after_a_bot_drew_for_them, "A bot has played for .?Ben.? since"),
    ],
)
def test_a_move_that_stands_gives_the_reason(then, reason):
    game = slip(TableDriver(takebacks="free"))
    then(game)
    assert seat_that_may_take_back(game.table) != 0
    with pytest.raises(Refusal, match=reason):
        ask(game)


def test_a_leavers_seat_is_a_bots_from_then_on():
    game = slip(TableDriver())
    absence.leave(**game.by(1))
    assert moves(ask(until_seat_0(game))) == ["draw"]


def test_no_move_no_deal_and_a_clocks_move_cannot_go_back():
    game = TableDriver(takebacks="free", clock=30).rig(WINNING_HAND, stock="KD")
    with pytest.raises(Refusal, match="not moved in this deal"):
        ask(game)
    with pytest.raises(Refusal, match="deal is over"):
        ask(game.move(*WINNING_TURN))
    game = TableDriver(takebacks="free", clock=30).rig()
    game.wait(31)
    with pytest.raises(Refusal, match="A bot made your last move"):
        ask(game)


def test_taking_a_pile_of_buried_cards_is_final():
    game = TableDriver(game="canasta", takebacks="free")
    hands = ["AH 4C", "AC AD AS KH KD KS"]
    game.rig_deck(stacked_pack(game.table.terms, hands, discard="5S", stock="6C 6D"))
    game.move("draw", "discard AH", "take AC AD AS")
    with pytest.raises(Refusal, match="hidden card"):
        ask(game, 1)


@pytest.mark.parametrize(
    ("terms", "reason"),
    [({"rated": True, "clock": 60}, "rated match"), ({"takebacks": "off"}, "host chose")],
)
def test_it_can_be_off(terms, reason):
    game = slip(TableDriver(**{"takebacks": "free"} | terms))
    with pytest.raises(Refusal, match=reason):
        ask(game)


def test_a_player_cannot_send_the_stored_row_as_a_move():
    game = TableDriver().rig().move("draw")
    with pytest.raises(Refusal):
        game.move("takeback 0")
    assert Move.objects.count() == 1


def test_free_does_not_let_card_after_card_be_tried_on_a_bot():
    game = TableDriver(bots=["easy"], takebacks="free").lead(1).move("draw")
    first, second, *_ = game.table.view(1).hand
    assert len(moves(ask(game.move(f"discard {first}").step(), 1))) == 1
    assert len(moves(ask(game.move(f"discard {second}"), 1))) == 1
    assert len(moves(ask(game.move(f"discard {second}").step(), 1))) == 3
    assert len(moves(answer(game, 0))) == 1


def test_there_is_a_most_in_a_deal(monkeypatch):
    monkeypatch.setattr("games.models.last_move.MOST_TAKEBACKS", 2)
    game = ask(ask(slip(TableDriver(takebacks="free"))).move("discard 2H"))
    with pytest.raises(Refusal, match=f"{MOST_TAKEBACKS} moves in a deal"):
        ask(game.move("discard 3H"))


def test_a_page_is_not_made_stale_by_bots_but_a_script_is():
    game = slip(TableDriver(1, bots=["easy"]))
    seen = game.table.version
    game.step()
    for version, despite_bots in [(seen, False), (seen - 2, True), (seen + 9, True)]:
        with pytest.raises(Stale):
            takebacks.ask(version=version, despite_bots=despite_bots, **game.by(0))
    takebacks.ask(version=seen, despite_bots=True, **game.by(0))
    assert moves(game) == ["draw"]


def test_a_request_lapses_and_nobody_can_nag():
    game = ask(slip(TableDriver()))
    assert game.wait(29).takeback_request.until and not game.wait(1).takeback_request.until
    with pytest.raises(Refusal, match="Nobody is asking"):
        answer(game)
    with pytest.raises(Refusal, match="already asked"):
        ask(game)
    answer(ask(game.pass_turn().pass_turn()), yes=False)
    ask(game.pass_turn().pass_turn()).pass_turn()
    with pytest.raises(Refusal, match="Nobody is asking"):
        answer(game)
    with pytest.raises(Refusal, match="3 times without a yes"):
        ask(game.pass_turn())
    assert answer(ask(slip(game.score(0, 0)))).table.players[0].takebacks == 1


@pytest.mark.parametrize(("clock", "lapses_after"), [(120, 30), (3 * DAY, DAY)])
def test_a_request_lapses_across_an_outage(clock, lapses_after):
    game = ask(slip(TableDriver(clock=clock)))
    outages.note_running(now=game.now)
    game.now += timedelta(seconds=lapses_after)
    with pytest.raises(Refusal, match="Nobody is asking"):
        answer(game)
    outages.recover(clock=lambda: game.now)
    assert game.wait(0).takeback_request.until is None and seconds_left(game) == clock


def test_asking_stops_no_clock_and_a_yes_wins_no_time():
    game = TableDriver(clock=60).rig("AH", stock="KD").move("draw")
    game.wait(45)
    game.move("discard AH").wait(10)
    ask(game).wait(10)
    assert seconds_left(game) == 40
    assert seconds_left(answer(game)) == 15
    game.wait(13)
    with pytest.raises(Refusal, match="too little time"):
        ask(game.move("discard AH"))


def test_a_turn_that_goes_on_keeps_its_running_clock():
    game = ask(TableDriver(clock=60).rig().move("take"))
    game.wait(20)
    assert seconds_left(answer(game)) == 40 and moves(game) == []


def test_a_server_that_is_behind_follows_a_takeback_and_other_moves():
    game = slip(TableDriver(1, bots=["easy"]))
    stale = [game.table, game.step().table, ask(game).table, game.move("discard 2H").table]
    game.step()
    for table in stale:
        cache_table(table)
        assert get_table(game.code) == read_table(game.code)
    assert moves(game)[:2] == ["draw", "discard 2H"]


def test_a_move_is_still_three_queries_while_a_request_is_open():
    game = ask(slip(TableDriver(clock=60)))
    version = game.table.version
    with CaptureQueriesContext(connection) as queries:
        play.move_as_person(text="draw", version=version, **game.by(1))
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) == 3


@on_threads
def test_a_yes_and_a_move_at_once_and_two_yeses():
    game = ask(slip(TableDriver(3)))
    draw = partial(play.move_as_person, text="draw", version=game.table.version, **game.by(1))
    yeses = [partial(takebacks.answer, yes=True, **game.by(seat)) for seat in (1, 2)]
    assert len(refusals(together(draw, *yeses))) == 2
    table = read_table(game.code)
    assert table.version == 4
    assert (len(table.live.deal.moves), table.players[0].takebacks) in [(3, 0), (1, 1)]


@on_threads
def test_a_bots_move_never_lands_after_a_takeback():
    game = slip(TableDriver(1, bots=["easy"]))
    seen = {"version": game.table.version}
    bot = partial(
        play.move_as_bot, code=game.code, text=easy_move(game.table), now=game.now, **seen
    )
    _, taken = together(bot, partial(takebacks.ask, despite_bots=True, **seen, **game.by(0)))
    assert taken is None and moves(game) == ["draw"]


@on_threads
def test_a_yes_and_the_clock_at_once():
    game = TableDriver(3, clock=30).rig("AH", stock="KD").move("draw", "discard AH")
    game.wait(10)
    ask(game).now += timedelta(seconds=21)
    yes = partial(takebacks.answer, yes=True, **game.by(2))
    _, refused = together(partial(ticker.tick, lambda: game.now), yes)
    table = read_table(game.code)
    outcome = table.on_turn.position, table.players[0].takebacks, table.players[1].timeouts
    assert outcome == ((2, 0, 1) if refused else (0, 1, 0))
