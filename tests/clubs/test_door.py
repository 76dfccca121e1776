"""Ticking people in, and members who have no device."""

from datetime import timedelta

import pytest
from django.utils import timezone

from clubs import limits
from clubs.models import Club
from games.services import upkeep
from tests.harness.clubs import ClubDriver
from tests.harness.door import DoorDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def door():
    return DoorDriver(ClubDriver("Ann", "Ben", "Cat").night("Ann", "Ben", seats=4, rounds=1))


def players(door):
    return sorted(door.preview().seats)


def test_a_tick_seats_someone_and_taking_it_back_leaves_their_own_answer(door):
    door.tick("Ann", "Cat", "Cat")
    assert (door.ticked(), players(door)) == (["Ann", "Cat"], ["Ann", "Ben", "Cat"])
    assert "Ben Not ticked in" in text_of(door.page("seating/"))
    door.tick("Ann", "Cat", "Ben", here="")
    assert (door.ticked(), players(door)) == ([], ["Ann", "Ben"])


def test_leaving_out_the_unticked_spares_whoever_was_ticked_or_answered_meanwhile(door):
    ids = door.ids()
    door.tick("Org", "Ben")
    door.night.post("Cat", "join/")
    door.do("door/leave-out/", members=f"{ids['Ann']} {ids['Ben']} ")
    assert players(door) == ["Ben", "Cat", "Org"]


def test_after_a_round_unticking_sends_someone_home_and_a_tick_brings_back_a_leaver():
    door = DoorDriver(ClubDriver("Ann", "Ben", "Cat").night(seats=4, rounds=2))
    door.tick("Ann", "Ben", "Cat")
    [game] = door.night.start()
    door.club["Ben"].post(f"{game.path}leave/")
    door.tick("Ann", here="")
    assert (door.ticked(), players(door)) == (["Cat"], ["Cat"])
    door.tick("Ben")
    assert players(door) == ["Ben", "Cat"]


def test_a_poll_brings_only_a_change_and_a_night_that_is_over_has_no_door(door):
    org, path = door.club["Org"], door.club.path + door.night.path
    poll = f"{path}door/?seen=" + door.page("door/").split("door/?seen=")[1][:16]
    assert org.get(poll).status_code == 204
    door.tick("Cat")
    assert "Ticked in: 1" in org.get(poll).text
    door.do("end/")
    assert org.get(poll, headers={"HX-Request": "true"})["HX-Redirect"] == path
    assert "called off" in door.post("door/tick/", member=1, here="on").text


@pytest.mark.parametrize(
    ("name", "status", "reason"),
    [
        (" ", 422, "Type their name"),
        ("???", 422, "at least one letter"),
        ("x" * 31, 422, "at most 30"),
        ("  aNN ", 409, "Ann is already a member"),
    ],
)
def test_a_name_that_will_not_do_is_refused_and_adds_nobody(door, name, status, reason):
    answer = door.post("door/add/", name=name)
    assert (answer.status_code, len(door.ids())) == (status, 4) and reason in answer.text


def test_a_member_added_by_name_is_ticked_in_stays_text_and_counts_toward_the_limit(
    door, monkeypatch
):
    door.add("<b>Dot")
    assert door.ticked() == ["<b>Dot"]
    assert "<b>Dot" not in door.page("door/") + door.page("seating/")
    assert "<b>Dot No device" in door.club.text("Ann", "members/")
    monkeypatch.setattr(limits, "MOST_MEMBERS", 5)
    assert "at most 5 members" in door.club.post("Org", "members/add/", name="Eli").text


def test_only_a_member_with_no_device_is_renamed_and_never_to_a_name_in_use(door):
    door.add("Dto")
    ids = door.ids()
    for whom, name, status in (("Dto", "Ann", 409), ("Ann", "Anna", 409), ("Dto", "Dot", 302)):
        answer = door.club.post("Org", f"members/{ids[whom]}/rename/", name=name)
        assert answer.status_code == status
    assert list(door.ids()) == ["Ann", "Ben", "Cat", "Dot", "Org"]


def test_removing_one_keeps_the_invitation_and_their_name_and_they_can_be_let_back(door):
    door.add("Dot")
    club, code, dot = door.club, door.club.row.code, door.ids()["Dot"]
    door.start()
    club.post("Org", f"members/{dot}/remove/")
    upkeep.clear_up(now=timezone.now() + timedelta(days=90))
    assert club.row.code == code
    assert "Dot was removed" in club.post("Org", "members/add/", name="Dot").text
    club.post("Org", f"members/{dot}/let-back/")
    assert "Dot No device" in club.text("Ann", "members/")


def test_a_club_goes_with_the_last_member_who_could_open_it():
    club = ClubDriver()
    club.post("Org", "members/add/", name="Dot")
    assert "No other member has a device" in club.text("Org", "members/")
    club.post("Org", "leave/")
    assert not Club.objects.exists()
