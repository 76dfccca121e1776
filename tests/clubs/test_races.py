"""Two things at once, as from a double tap or two servers, and a crash part of the way."""

from functools import partial

import pytest
from django.utils import timezone

from clubs import limits
from clubs.models import Night, Sitting, Standing
from clubs.services import membership, rounds
from games.models import Match
from tests.harness.clubs import ClubDriver
from tests.harness.forms import fields_in
from tests.harness.races import refusals, together
from tests.harness.tables import NAMES, person

pytestmark = pytest.mark.django_db(transaction=True)

FOUR = NAMES[:4]


def starting(club, **more):
    return partial(rounds.start, by=club.member("Org"), number=1, now=timezone.now(), **more)


def test_three_taps_on_start_seat_one_round():
    club = ClubDriver(*FOUR)
    club.night(*FOUR, seats=2)
    assert together(*(starting(club, round_number=1) for _ in range(3))) == [None] * 3
    assert (Night.objects.get().round, Match.objects.count(), Sitting.objects.count()) == (1, 2, 4)


def test_two_organisers_who_save_a_night_at_once_both_keep_their_change():
    club = ClubDriver("Ann")
    club.order("promote", "Ann")
    night = club.night()
    form = fields_in(club["Org"].get(f"{club.path}{night.path}edit/").text)
    saves = [("Org", {"name": "Ours"}), ("Ann", {"rounds": "5"})]
    answers = together(*(partial(night.post, who, "edit/", **form | new) for who, new in saves))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert (night.row.name, night.row.rounds) == ("Ours", 5)


def test_a_crash_while_seating_leaves_nothing_and_the_round_can_be_started_again(monkeypatch):
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, seats=2)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Sitting.objects, "bulk_create", lambda _: 1 / 0)
        starting(club)()
    assert (Night.objects.get().round, Match.objects.count()) == (0, 0)
    assert len(night.start()) == 2


def test_an_account_deleted_as_a_round_is_seated_holds_no_seat():
    club = ClubDriver(*FOUR)
    night = club.night(*FOUR, seats=4)
    assert not refusals(together(starting(club), club.user("Ann").delete))
    [game] = night.games()
    assert sorted(each.name for each in game.table.people) == ["Ben", "Cat", "Dev"]


def test_tables_that_end_together_are_each_counted_once():
    night = ClubDriver(*FOUR).night(*FOUR, seats=2)
    together(*(game.play_match for game in night.start()))
    assert [each.played for each in Standing.objects.all()] == [1] * 4
    assert len(night.start()) == 2


def test_one_of_two_gets_the_last_place_in_a_club(monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMBERS", 2)
    club = ClubDriver().row
    join = partial(membership.join, club=club, code=club.code, now=timezone.now())
    results = together(*(partial(join, user=person(name)) for name in ("Ann", "Ben")))
    assert len(refusals(results)) == 1 and club.members.count() == 2


def test_two_organisers_who_remove_each_other_leave_one():
    club = ClubDriver("Ann")
    club.order("promote", "Ann")
    org, ann = club.member("Org"), club.member("Ann")
    remove = partial(membership.remove, now=timezone.now())
    both = partial(remove, by=org, member_id=ann.pk), partial(remove, by=ann, member_id=org.pk)
    assert len(refusals(together(*both))) == 1
    assert club.row.members.filter(organiser=True).count() == 1
