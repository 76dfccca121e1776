"""Tables arranged for their players, and what another app is told of tables."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import signals
from games.background import processes
from games.engine.options import Length
from games.engine.verdict import verify
from games.exceptions import Refusal
from games.family import GAMES
from games.models import Match, Move, Seat, Status
from games.models.table import Venue
from games.models.terms import DAY
from games.selectors.records import record_of
from games.services import absence, breaks, presence, rematch, upkeep
from games.services.bulk_seating import Entrant, call_last_deal, seat_tables
from tests.harness.tables import NAMES, TableDriver, guest, person, terms_of
from tests.harness.takebacks import ask, slip

pytestmark = pytest.mark.django_db

VENUE = Venue("/c/BCDFGH/", "<Thursday> night")


class Arranged(TableDriver):
    def __init__(self, people=2, bots=(), **terms):
        self.now = timezone.now()
        self.users = [person(name) for name in NAMES[:people]]
        entrants = [Entrant(user.pk) for user in self.users] + [Entrant(bot=each) for each in bots]
        terms = terms_of(**{"clock": 120, **terms})
        [match] = seat_tables(
            tables={1: entrants}, round_number=2, terms=terms, venue=VENUE, now=self.now
        )
        self.code, self.path = match.code, f"/t/{match.code}/"

    def arrive(self, *seats):
        for seat in seats:
            presence.arrive(table=self.table, user_id=self.users[seat].pk, now=self.now)
        return self


@pytest.fixture(autouse=True)
def bots_think_here(monkeypatch):
    monkeypatch.setattr(processes.for_moves, "run", lambda bot, *given: bot(*given))


@contextmanager
def listening(signal, answer=None):
    heard = []

    def listen(sender, signal, **told):
        heard.append(told)
        return answer

    signal.connect(listen)
    try:
        yield heard
    finally:
        signal.disconnect(listen)


def play_on(game):
    for _ in range(2000):
        if game.wait(1).is_over:
            return game.table
    pytest.fail("The match did not end.")


def test_a_round_costs_a_few_queries_and_goes_with_its_transaction(django_assert_max_num_queries):
    users = User.objects.bulk_create(User(username=f"g/{n}", guest_name="Sam") for n in range(200))
    tables = [[Entrant(a.pk), Entrant(b.pk, "Sal", absent=True)] for a, b in pairs(users)]
    asked = {
        "tables": dict(enumerate(tables, 1)),
        "round_number": 1,
        "terms": terms_of("gin", clock=30),
        "venue": VENUE,
    }
    with transaction.atomic():
        # SQLite takes the 200 seats in batches, whose size depends on their columns.
        with django_assert_max_num_queries(18):
            matches = seat_tables(**asked, now=timezone.now())
        seats = Seat.objects.filter(match=matches[-1]).values_list("user", "name", "covered")
        assert list(seats) == [(users[-2].pk, "Sam", False), (users[-1].pk, "Sal", True)]
        assert len({match.due_at for match in matches}) == 100
        transaction.set_rollback(True)
    assert not Match.objects.exists()


def pairs(users):
    return zip(users[::2], users[1::2], strict=True)


@pytest.mark.parametrize("terms", [{"rated": True}, {"clock": 0}, {"clock": DAY}, {"game": "gin"}])
def test_terms_that_could_hold_up_a_room_are_refused(terms):
    with pytest.raises(ValueError, match=r"arranged|that many"):
        Arranged(3, **terms)


def test_a_no_show_costs_one_wait_and_gets_the_seat_on_arriving():
    game = Arranged().arrive(0)
    assert not game.wait(59).live
    assert [player.covered for player in game.wait(1).players] == [False, True]
    assert not game.arrive(1).table.players[1].covered


def test_someone_who_walks_off_costs_one_clock():
    game = Arranged().arrive(0, 1).rig()
    game.now += timedelta(seconds=40)
    presence.mark_away(now=game.now)
    assert game.wait(80).players[0].covered
    presence.mark_present(seat_ids=[game.table.players[0].seat_id], now=game.now)
    assert not game.table.players[0].covered


def test_someone_who_is_there_keeps_their_seat_after_one_clock():
    game = Arranged().arrive(0, 1).rig()
    assert not game.wait(120).players[0].covered and Move.objects.exists()


def test_a_match_that_nobody_comes_to_is_played_to_its_end():
    game = Arranged(game="gin", length=Length(deals=2))
    with listening(signals.match_ended) as heard:
        table = play_on(game)
    [told] = heard
    assert (table.status, len(table.outcomes)) == (Status.FINISHED, 2)
    assert told["table"].totals == table.totals == verify(record_of(table)).totals
    assert [p.place for p in told["table"].players] == [p.place for p in table.players]
    assert 1 in [player.place for player in table.players]


def test_it_ends_with_places_though_everyone_has_left_or_been_deleted():
    game = Arranged(length=Length(deals=1))
    absence.leave(**game.by(0))
    game.users[1].delete()
    table = play_on(game)
    assert (table.status, [player.place for player in table.players]) == (Status.FINISHED, [2, 2])
    assert "Everyone left" in game.client(0).get(game.path).text


@pytest.mark.parametrize("key", GAMES)
def test_the_last_deal_is_the_one_in_play(key):
    game = (
        Arranged(game=key, length=Length(target=GAMES[key].about.targets[-1])).arrive(0, 1).deal()
    )
    game.step()
    for _ in range(2):
        call_last_deal(code=game.code, now=game.now)
    assert "This is the last deal." in game.client(0).get(game.path).text
    record = record_of(game.play_deal().table)
    assert game.table.status == Status.FINISHED
    assert record.to_json()["length"] == {"deals": 1} and verify(record).winners


def test_between_deals_the_last_deal_has_been_played():
    game = Arranged(length=Length(target=500)).arrive(0, 1)
    game.play_deal().play_deal()
    call_last_deal(code=game.code, now=game.now)
    record = record_of(game.table)
    assert record.to_json()["length"] == {"deals": 2}
    assert verify(record).winners == tuple(p.position for p in game.table.players if p.place == 1)


def test_before_the_first_deal_one_is_still_played_and_then_the_table_leads_home():
    game = Arranged().arrive(0, 1)
    call_last_deal(code=game.code, now=game.now)
    assert game.table.is_playing and game.play_deal().table.is_over
    page = game.client(0).get(game.path).text
    assert f'href="{VENUE.path}"' in page and "&lt;Thursday&gt; night" in page
    assert 'id="rematch"' not in page
    assert game.client(0).post(f"{game.path}rematch/").status_code == 409


def test_a_rematch_is_told_of_once():
    game = TableDriver(length=Length(deals=1)).win_deal()
    with listening(signals.rematch_made) as heard:
        [code] = {rematch.rematch(code=game.code, user=user, now=game.now) for user in game.users}
    assert [(told["table"].code, told["match"].code) for told in heard] == [(game.code, code)]


def test_another_app_can_keep_guests():
    kept = guest("Kit")
    guest("Lou")
    TableDriver(1, bots=["easy"])
    null = Seat.objects.filter(user=None).order_by().values("user")
    with_a_null = null.union(User.objects.filter(pk=kept.pk).values("pk"))
    with listening(signals.guests_to_keep, with_a_null):
        upkeep.clear_up(now=timezone.now() + timedelta(days=8))
    assert list(User.objects.exclude(guest_name="")) == [kept]


def test_no_move_goes_back_and_each_player_has_one_short_break():
    game = slip(Arranged(takebacks="free").arrive(0, 1))
    with pytest.raises(Refusal, match="club night"):
        ask(game)
    breaks.pause(**game.by(0))
    assert game.wait(119).pause and not game.wait(1).pause
    with pytest.raises(Refusal, match="1 break in this match"):
        breaks.pause(**game.by(0))
