"""A group's running tally, and the one table that Play again leads them all to."""

from datetime import timedelta
from functools import partial
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Notice
from games.engine.options import Length
from games.exceptions import NotAllowed
from games.family import GAMES
from games.models import GroupMember, Match, PlayerGroup
from games.selectors.tables import get_table
from games.services import absence, arranging, moderation, presence, seating, upkeep, users
from games.services.rematch import play_again, rematch
from tests.harness.races import together
from tests.harness.tables import TableDriver, guest, person, subscriber

pytestmark = pytest.mark.django_db

ONE_DEAL = {"length": Length(deals=1)}


def played(*names, winner=0, hours_on=0, **terms):
    """Returns a finished match of classic Rummy. A name may be a user."""
    seated = [person(name) if isinstance(name, str) else name for name in names]
    game = TableDriver(users=seated, **ONE_DEAL, **terms)
    game.now += timedelta(hours=hours_on)
    return game.score(*(0 if seat == winner else 9 for seat in range(len(game.table.players))))


def partners_played():
    return TableDriver(4, game="canasta", **ONE_DEAL).score(500, 0)


def again(game, seat, **later):
    now = game.now + timedelta(**later)
    presence.mark_away(now=now)
    return get_table(play_again(code=game.code, user=game.users[seat], now=now))


def tallies():
    return {
        " ".join(sorted(f"{each.user.name}:{each.wins}" for each in group.members.all())): (
            group.matches,
            group.last_match.code,
        )
        for group in PlayerGroup.objects.all()
    }


def stored():
    fields = ("group__key", "group__matches", "group__last_match", "user", "wins", "played_at")
    return set(GroupMember.objects.values_list(*fields))


def check_a_recount_agrees():
    running = stored()
    PlayerGroup.objects.all().delete()
    import_module("games.migrations.0020_count_groups").count_groups(apps, None)
    assert stored() == running


def test_the_tally_is_of_exactly_these_people_in_any_order_and_game():
    played("Ann", "Ben", "Cat")
    played("Cat", "Ann", "Ben", winner=3, bots=["easy"])
    tie = TableDriver(3, **ONE_DEAL).score(5, 5, 9)
    pair = TableDriver(2, game="gin", **ONE_DEAL).score(0, 30)
    four = partners_played()
    played("Ann", bots=["easy"])
    assert tallies() == {
        "Ann:1 Ben:0 Cat:0": (3, tie.code),
        "Ann:0 Ben:1": (1, pair.code),
        "Ann:1 Ben:0 Cat:1 Dev:0": (1, four.code),
    }
    check_a_recount_agrees()


def test_leaving_escapes_no_loss_and_a_match_that_counts_for_nobody_is_left_out():
    game = TableDriver(**ONE_DEAL).deal()
    absence.leave(**game.by(1))
    game.score(9, 0)
    spoilt, abandoned = TableDriver(**ONE_DEAL).deal(), TableDriver().deal()
    moderation.remove_seat(seat_id=spoilt.table.players[1].seat_id, in_play=True, **spoilt.by(0))
    spoilt.score(0, 9)
    for seat in (0, 1):
        absence.leave(**abandoned.by(seat))
    assert tallies() == {"Ann:1 Ben:0": (1, game.code)}
    check_a_recount_agrees()


def test_the_tally_follows_a_guest_into_their_account():
    gran = guest("Gran")
    played("Ann", gran, winner=1, hours_on=1)
    latest = played("Ann", "Eve", winner=1, hours_on=3)
    played("Ann", gran, hours_on=2)
    users.take_over_seats(guest=gran, user=person("Eve"), now=latest.now)
    gran.delete()
    assert tallies() == {"Ann:1 Eve:2": (3, latest.code)}
    check_a_recount_agrees()


def test_the_others_keep_their_tally_when_an_account_is_deleted():
    played("Ann", "Ben", winner=1)
    latest = played("Ann", "Ben", "Cat", hours_on=1)
    played("Ann", "Cat", hours_on=2)
    person("Cat").delete()
    assert tallies() == {"Ann:1 Ben:1": (2, latest.code)}
    check_a_recount_agrees()
    assert again(latest, 1).names == ("Ann", "Ben")


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_one_tap_each_starts_the_same_match_again(key):
    seats = GAMES[key].about.default_seats
    seated = [guest("Gran"), *map(person, ("Ben", "Cat", "Dev", "Eve", "Fay"))][:seats]
    game = TableDriver(users=seated, game=key, clock=120, **ONE_DEAL).score()
    tables = [again(game, seat, hours=number) for number, seat in enumerate(range(seats)[::-1])]
    assert len({table.code for table in tables}) == 1 and tables[-1].is_playing
    assert (tables[-1].terms, tables[-1].names) == (game.table.terms, game.table.names)


def test_it_follows_the_groups_latest_match_from_any_of_them():
    first, latest = played("Ann", "Ben"), played("Ben", "Ann", clock=120, hours_on=1)
    assert again(first, 0).terms.clock == 120
    assert again(latest, 0).is_playing and Match.objects.count() == 3


def test_someone_who_left_early_is_invited_and_can_ask_but_a_stranger_cannot():
    game = TableDriver(3, **ONE_DEAL).deal()
    absence.leave(**game.by(1))
    table = again(game.score(), 1)
    assert (table.host_name, table.names) == ("Ben", ("Ann", "Ben", "Cat"))
    with pytest.raises(NotAllowed):
        play_again(code=game.code, user=person("Eve"), now=game.now)


@pytest.mark.parametrize("days", [2, 8])
def test_a_rematch_that_nobody_came_to_is_replaced(days):
    game = played("Ann", "Ben", "Cat")
    old = rematch(code=game.code, user=game.users[0], now=game.now)
    rematch(code=game.code, user=game.users[1], now=game.now)
    assert game.table.rematch.code == old
    upkeep.clear_up(now=game.now + timedelta(days=days))
    assert (game.table.rematch is None) == (days == 8)
    table = again(game, 2, days=days)
    assert table.code != old and [each.reserved for each in table.players] == [True, True, False]
    assert list(Match.objects.filter(status="waiting")) == [Match.objects.get(code=table.code)]


def test_a_match_that_they_broke_off_is_gone_back_to_unless_it_lacks_someone():
    game = played("Ann", "Ben", "Cat")
    whole = [again(game, seat) for seat in range(3)][-1]
    assert again(game, 0, days=7).code == whole.code
    other = played("Ann", "Ben", "Dev")
    short = [again(other, seat) for seat in range(2)][-1]
    seating.start(**other.by(0) | {"code": short.code})
    assert again(other, 0, hours=1).code == short.code != again(other, 0, days=7).code


@pytest.mark.parametrize("how", ["swapped", "rearranged"])
def test_nobody_is_started_with_a_partner_whom_they_did_not_expect(how):
    game = partners_played()
    code = rematch(code=game.code, user=game.users[0], swap=how == "swapped", now=game.now)
    if how == "rearranged":
        arranging.swap_seats(seats=(1, 2), **game.by(0) | {"code": code})
    table = [again(game, seat) for seat in (1, 2, 3)][-1]
    assert table.code == code and table.is_waiting
    assert {"Ben", "Cat", "Dev"} <= {each.name for each in table.yet_to_agree}


def test_it_emails_those_who_asked_once_a_day_and_rematch_emails_nobody(outbox):
    game = played(subscriber("Ann"), subscriber("Ben"), "Cat")
    code = rematch(code=game.code, user=game.users[0], now=game.now)
    assert not Notice.objects.exists()
    for _ in range(2):
        seating.cancel(**game.by(0) | {"code": code})
        code = again(game, 0).code
    [notice] = Notice.objects.all()
    assert (notice.user.name, notice.subject) == ("Ben", "Ann invites you to play Rummy again")
    assert notice.path == f"/t/{code}/"
    again(game, 1)
    assert not Notice.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_whole_group_tapping_at_once_starts_one_match():
    game = partners_played()
    taps = (partial(play_again, code=game.code, user=user, now=game.now) for user in game.users)
    [code] = set(together(*taps))
    assert get_table(code).is_playing and Match.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_two_matches_of_a_new_group_that_end_at_once_both_count():
    games = [TableDriver(rated=True, clock=60).deal() for _ in range(2)]
    together(*(partial(absence.leave, **game.by(1)) for game in games))
    assert [(names, matches) for names, (matches, _) in tallies().items()] == [("Ann:2 Ben:0", 2)]
