"""Sides: choosing them, sharing a result, leaving one, and asking a partner."""

from datetime import timedelta

import pytest

from games.background import processes, ticker
from games.engine.options import Length
from games.exceptions import Conflict, Refusal
from games.models import Match, Move, Rating, Rivalry, Tally
from games.selectors.lobby import open_matches
from games.selectors.tables import get_table
from games.services import absence, arranging, moderation, seating, upkeep, users
from games.services.rematch import rematch
from tests.harness.tables import TableDriver, guest, person

pytestmark = pytest.mark.django_db

ONE_DEAL = {"length": Length(deals=1)}
RATED = {"rated": True, "clock": 60, **ONE_DEAL}


def canasta(people=4, **terms):
    return TableDriver(people, **{"game": "canasta", **terms})


def seats(table):
    return {player.position: player.bot or player.name for player in table.players}


def places(game):
    return [player.place for player in game.table.players]


def gains(game):
    return [player.rating_after - player.rating_before for player in game.table.players]


def sit(game, name, seat=None):
    seating.join(code=game.code, user=person(name), seat=seat, now=game.now)


def wait(game, seconds):
    game.now += timedelta(seconds=seconds)
    ticker.tick(lambda: game.now)
    return game.table


def test_people_choose_seats_and_move_and_a_bot_fills_the_one_chosen():
    game = canasta(1, size=4)
    sit(game, "Ben", 2)
    sit(game, "Cat")
    assert seats(game.table) == {0: "Ann", 1: "Cat", 2: "Ben"}
    arranging.change_seat(seat=3, **game.by(0))
    seating.add_bot(level="hard", seat=0, **game.by(0))
    assert seats(game.table) == {0: "hard", 1: "Cat", 2: "Ben", 3: "Ann"}
    seating.start(**game.by(0))
    assert [player.side for player in game.table.players] == [0, 1, 0, 1]
    with pytest.raises(Conflict, match="before the match starts"):
        arranging.change_seat(seat=0, **game.by(0))


@pytest.mark.parametrize(("seat", "reason"), [(0, "no longer free"), (4, "from 0 to 3")])
def test_a_seat_that_is_taken_or_missing_is_refused(seat, reason):
    game = canasta(2, size=4)
    for attempt in (
        lambda: sit(game, "Cat", seat),
        lambda: arranging.change_seat(seat=seat, **game.by(1)),
        lambda: seating.add_bot(level="easy", seat=seat, **game.by(0)),
    ):
        with pytest.raises(Refusal, match=reason):
            attempt()
    assert seats(game.table) == {0: "Ann", 1: "Ben"}


def test_without_partners_there_is_no_choice_of_seat():
    game = canasta(1, size=3)
    sit(game, "Ben", 2)
    with pytest.raises(Refusal, match="with partners"):
        arranging.change_seat(seat=2, **game.by(0))
    assert seats(game.table) == {0: "Ann", 1: "Ben"}


def test_nobody_moves_up_when_a_seat_is_freed_and_the_table_stays_listed():
    game = canasta(3, size=4, public=True)
    arranging.change_seat(seat=3, **game.by(2))
    absence.leave(**game.by(1))
    assert seats(game.table) == {0: "Ann", 3: "Cat"}
    assert [match.code for match in open_matches(None, game.now)] == [game.code]


def test_starting_with_fewer_closes_the_gaps_and_keeps_whole_partnerships():
    game = TableDriver(1, game="samba", size=6)
    for name, seat in (("Ben", 3), ("Cat", 2), ("Dev", 5)):
        sit(game, name, seat)
    seating.start(**game.by(0))
    assert seats(game.deal().table) == {0: "Ann", 1: "Cat", 2: "Ben", 3: "Dev"}
    assert [player.side for player in game.table.players] == [0, 1, 0, 1]


def test_partners_share_a_place_and_a_gain_and_are_not_rivals():
    game = canasta(**RATED).score(-300, 40_000)
    assert places(game) == [2, 1, 2, 1]
    lost, won, *rest = gains(game)
    assert lost < 0 < won and rest == [lost, won]
    assert list(Match.objects.get().seats.values_list("total", flat=True)) == [-300, 40_000] * 2
    rivals = Rivalry.objects.filter(user=person("Ann"))
    assert {(each.opponent.name, each.behind) for each in rivals} == {("Ben", 1), ("Dev", 1)}


def test_a_win_with_a_strong_partner_gains_less():
    even = gains(canasta(**RATED).score(500, 0))[0]
    Rating.objects.all().delete()
    Rating.objects.create(user=person("Cat"), game="canasta", mu=40, sigma=25 / 3, points=1875)
    assert 0 < gains(canasta(**RATED).score(500, 0))[0] < even


def test_a_leaver_alone_is_placed_and_rated_last_while_a_bot_plays_on():
    usual = gains(canasta(**RATED).score(500, 0))
    Rating.objects.all().delete()
    game = canasta(**RATED).lead(2)
    absence.leave(**game.by(2))
    assert wait(game, 1).is_playing and Move.objects.latest("pk").mover == "stand-in"
    game.score(500, 0)
    assert places(game) == [1, 2, 3, 2]
    assert gains(game) == [usual[0], usual[1], usual[1], usual[1]]


def test_a_side_with_nobody_left_forfeits_a_rated_match():
    game = canasta(**RATED).deal()
    for seat in (0, 1, 3):
        assert game.table.is_playing
        absence.leave(**game.by(seat))
    assert places(game) == [3, 3, 1, 3]
    assert [gain > 0 for gain in gains(game)] == [False, False, True, False]
    assert gains(game)[0] == gains(game)[1]


def test_of_three_sides_two_play_on_when_one_has_gone():
    game = TableDriver(6, game="samba", **RATED).deal()
    for seat in (0, 3):
        absence.leave(**game.by(seat))
    game.score(9000, 100, 200)
    assert places(game) == [3, 2, 1, 3, 2, 1]
    last, middle, first = gains(game)[:3]
    assert last < middle < first


def test_two_people_against_two_bots_count_as_against_bots():
    game = canasta(1, size=4, **ONE_DEAL)
    sit(game, "Ben", 2)
    for _ in range(2):
        seating.add_bot(level="easy", **game.by(0))
    seating.start(**game.by(0))
    game.score(500, 0)
    assert list(Tally.objects.values_list("with_bots", "matches_won")) == [(True, 1)] * 2
    assert not Rivalry.objects.exists()


def test_a_guest_who_logs_in_brings_the_win_and_no_rivalry_with_their_partner():
    gran = guest("Gran")
    game = canasta(users=[*map(person, ("Ann", "Ben")), gran, person("Dev")], **ONE_DEAL)
    users.take_over_seats(guest=gran, user=person("Eve"), now=game.score(500, 0).now)
    assert Tally.objects.get(user=person("Eve")).matches_won == 1
    assert {each.opponent.name for each in person("Eve").rivalries.all()} == {"Ben", "Dev"}


def test_a_deleted_partner_leaves_the_other_to_play_on_and_be_rated():
    game = canasta(**RATED).deal()
    person("Cat").delete()
    ann = game.score(500, 0).table.players[0]
    assert places(game) == [1, 2, 3, 2] and ann.rating_after > ann.rating_before


def test_a_removed_partner_is_placed_last_and_the_match_does_not_count():
    game = canasta(**ONE_DEAL).deal()
    moderation.remove_seat(seat_id=game.table.players[3].seat_id, in_play=True, **game.by(0))
    assert places(game.score(0, 500)) == [2, 1, 2, 3] and not Tally.objects.exists()


@pytest.mark.parametrize(
    ("people", "swap", "names"),
    [
        (4, False, "Ann Ben Cat Dev"),
        (4, True, "Ann Ben Dev Cat"),
        (6, True, "Ann Ben Cat Fay Dev Eve"),
    ],
)
def test_a_rematch_keeps_or_swaps_partners_whoever_asks(people, swap, names):
    game = TableDriver(people, game="samba", **ONE_DEAL).score(1, 2, 3)
    again = get_table(rematch(code=game.code, user=person("Dev"), swap=swap, now=game.now))
    assert again.names == tuple(names.split()) and again.host_name == "Dev"


def test_a_rematch_leaves_a_leavers_seat_free_and_a_kept_seat_can_be_changed():
    game = canasta(3, bots=["hard"], **ONE_DEAL).deal()
    absence.leave(**game.by(1))
    game.code = rematch(code=game.score(1, 2).code, user=person("Cat"), now=game.now)
    assert seats(game.table) == {0: "Ann", 2: "Cat", 3: "hard"}
    sit(game, "Ann", 1)
    assert seats(game.table) == {1: "Ann", 2: "Cat", 3: "hard"} and game.table.seats_taken == 3


def test_an_answer_has_its_own_clock_and_costs_the_asker_no_time():
    game = canasta(clock=30).lead(0).move("draw")
    wait(game, 25)
    assert game.move("ask").table.on_turn.position == 2
    assert wait(game, 29).live.state.phase == "answer"
    table = wait(game, 1)
    assert Move.objects.latest("pk").mover == "clock"
    assert table.on_turn.position == 0 and table.deadline == game.now + timedelta(seconds=30)
    assert [player.timeouts for player in table.players] == [0, 0, 1, 0]


@pytest.mark.parametrize("how", ["bot", "left", "handed over"])
def test_a_bot_answers_for_a_partner_who_is_not_there(how):
    game = canasta(2, bots=["hard"] * 2) if how == "bot" else canasta()
    game.lead(0).move("draw", "ask")
    if how == "left":
        absence.leave(**game.by(2))
    elif how == "handed over":
        wait(game, 120)
        absence.hand_over(**game.by(0))
    assert wait(game, 1).on_turn.position == 0
    assert Move.objects.latest("pk").text in ("yes", "no")


def test_a_turn_that_is_out_of_time_is_finished_without_asking(monkeypatch):
    game = canasta(clock=30).lead(0).move("draw")
    monkeypatch.setattr(processes.for_moves, "run_within", lambda *_: "ask")
    table = wait(game, 30)
    assert table.on_turn.position == 1 and table.players[0].timeouts == 1


@pytest.mark.parametrize(("key", "after_a_meld"), [("canasta", 0.3), ("rummy", 0.9)])
def test_only_in_the_long_games_does_a_bot_hurry_after_a_meld(key, after_a_meld):
    game, delays = TableDriver(1, game=key, bots=["easy"] * 3).deal(), {}
    while len(delays) < 2:
        table = game.step().table
        if table.on_turn.bot:
            delays[table.live.deal.can_undo] = Match.objects.get().due_at - game.now
    assert {melded: delay.total_seconds() for melded, delay in delays.items()} == {
        False: 0.9,
        True: after_a_meld,
    }


def test_a_guests_untouched_table_is_cleared_up_though_they_turned_up_the_pile():
    game = TableDriver(users=[guest("Gran")], game="canasta", bots=["easy"] * 3).lead(1)
    assert game.table.live.state.log[0].seat == 0
    upkeep.clear_up(now=game.now + timedelta(days=8))
    assert not Match.objects.exists()
