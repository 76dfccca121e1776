from datetime import timedelta

import pytest

from accounts.models import User
from games.engine.options import Length
from games.exceptions import NotAllowed, Refusal
from games.models import Match, codes
from games.selectors.lobby import open_matches
from games.selectors.tables import get_table
from games.services import absence, moderation, presence, seating, upkeep
from games.services.rematch import rematch
from tests.harness.tables import TableDriver, guest, person

pytestmark = pytest.mark.django_db


def names(table):
    return [(player.position, player.name) for player in table.players]


@pytest.mark.parametrize(
    "typed",
    ["KTM482", "ktm 482", " k-t-m–482 ", "ＫＴＭ４８２", "Join: http://x.org:80/t/ktm482/?a=b"],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read_code(typed) == "KTM482"


def test_a_full_table_starts_by_itself():
    game = TableDriver(2, size=3)
    assert game.table.is_waiting
    seating.add_bot(level="hard", **game.by(0))
    assert game.table.is_between_deals


def test_the_host_starts_with_two_or_more():
    game = TableDriver(1, size=4)
    with pytest.raises(Refusal, match="at least two"):
        seating.start(**game.by(0))
    seating.add_bot(level="easy", **game.by(0))
    seating.start(**game.by(0))
    assert game.deal().table.view(0).hand_sizes == (10, 10)
    with pytest.raises(Refusal, match="already started"):
        seating.join(code=game.code, user=person("Ben"), now=game.now)


def test_removing_a_seat_leaves_the_others_where_they_are():
    game = TableDriver(3, size=4)
    with pytest.raises(NotAllowed):
        moderation.remove_seat(seat_id=game.table.players[2].seat_id, **game.by(1))
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0))
    assert names(game.table) == [(0, "Ann"), (2, "Cat")]


def test_hosting_passes_on_until_no_person_is_left():
    game = TableDriver(2, bots=["easy"], size=4)
    absence.leave(**game.by(0))
    assert (game.table.host_id, game.table.title) == (game.users[1].pk, "Ben’s table")
    absence.leave(**game.by(1))
    assert game.table.status == "cancelled"


def test_seats_that_share_a_name_are_told_apart():
    game = TableDriver(users=[guest("north"), person("North")], bots=["easy"])
    assert names(game.table) == [(0, "north"), (1, "North 2"), (2, "North 3")]


def test_a_rated_table_takes_no_guests_bots_or_hints():
    game = TableDriver(1, size=3, rated=True, clock=60, hints=False)
    with pytest.raises(NotAllowed):
        seating.join(code=game.code, user=guest("Gus"), now=game.now)
    with pytest.raises(Refusal, match="no bots"):
        seating.add_bot(level="easy", **game.by(0))
    with pytest.raises(Refusal, match="no hints"):
        seating.change_options(options={"hints": True}, **game.by(0))


def test_a_rematch_keeps_the_terms_and_the_seats():
    terms = {"length": Length(deals=1), "rules": {"ace": "wrap"}, "clock": 120}
    game = TableDriver(3, bots=["hard"], name="Sunday", **terms).play_match()
    code = rematch(code=game.code, user=game.users[1], now=game.now)
    table = get_table(code)
    assert (table.terms, table.name) == (game.table.terms, "Sunday")
    with pytest.raises(Refusal, match="taken, or kept"):
        seating.join(code=code, user=person("Eve"), now=game.now)

    assert rematch(code=game.code, user=game.users[2], now=game.now) == code
    seating.start(**game.by(1) | {"code": code})
    assert names(get_table(code)) == [(0, "Ben"), (1, "Cat"), (2, "North")]


def test_a_rematch_that_has_been_played_is_not_offered_again():
    game = TableDriver(1, bots=["easy"], length=Length(deals=1)).win_deal()
    first = rematch(code=game.code, user=game.users[0], now=game.now)
    absence.leave(**game.by(0) | {"code": first})
    assert get_table(rematch(code=game.code, user=game.users[0], now=game.now)).is_playing


def test_an_account_that_has_just_been_deleted_cannot_sit_down():
    game, ben = TableDriver(1, size=2), person("Ben")
    person("Ben").delete()
    with pytest.raises(NotAllowed, match="just been deleted"):
        seating.join(code=game.code, user=ben, now=game.now)
    with pytest.raises(NotAllowed, match="just been deleted"):
        seating.create_table(host=ben, terms=game.table.terms, now=game.now)


def test_the_lobby_lists_attended_public_tables_with_room():
    game = TableDriver(1, size=3, public=True)
    TableDriver(1, size=3)
    TableDriver(2, public=True)
    assert [table.code for table in open_matches(None, game.now)] == [game.code]
    later = game.now + timedelta(minutes=6)
    assert not open_matches(None, later)
    presence.note_request(table=game.table, user_id=game.users[0].pk, now=later)
    assert len(open_matches(None, later)) == 1


def test_clearing_up_takes_only_what_was_never_used():
    played = TableDriver(users=[guest("Played")], bots=["easy"]).rig().move("draw")
    TableDriver(users=[guest("Waited")], size=2)
    TableDriver(users=[guest("Looked")], bots=["easy"]).deal()
    attended = TableDriver(1, size=2)
    person("Ben")
    upkeep.clear_up(now=played.now + timedelta(days=6))
    assert Match.objects.count() == 4

    later = played.now + timedelta(days=8)
    presence.note_request(table=attended.table, user_id=attended.users[0].pk, now=later)
    upkeep.clear_up(now=later)
    assert set(Match.objects.values_list("code", flat=True)) == {played.code, attended.code}
    assert {user.name for user in User.objects.all()} == {"Played", "Ann", "Ben"}
