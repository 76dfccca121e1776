"""Whoever had a name first keeps it, in a club and at a table."""

import pytest
from django.test import Client
from django.urls import reverse

from clubs.models import Invitation
from games.selectors.tables import get_table
from tests.harness.clubs import ClubDriver
from tests.harness.tables import TableDriver, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return ClubDriver("Ann", guests=["Gus", "Hal"])


@pytest.fixture
def night(club):
    night = club.night("Org", "Ann", "Gus", "Hal", seats=4, rounds=1)
    night.play_round()
    return night


def sign_up(client, name):
    client.post(
        "/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    )
    return client


def test_a_newcomer_with_an_account_changes_no_finished_standings(club, night):
    before = night.standings()
    club.add("newcomer", sign_up(Client(), "Gus"))
    assert night.standings() == before and "Gus 2" in club.text("Org", "members/")
    club.post("Gus", "leave/")
    assert night.standings() == before and club.member("newcomer").name == "Gus 2"


@pytest.mark.parametrize("taker", ["Ann", "Hal"])
def test_a_member_who_takes_a_guests_name_gets_the_number(club, night, taker):
    before = night.standings()
    if taker == "Ann":
        club["Ann"].post("/accounts/", {"username": "Gus"})
    else:
        sign_up(club["Hal"], "Gus")
    assert night.standings() == {name.replace(taker, "Gus 2"): before[name] for name in before}
    seats = {each.user_id: each.name for each in get_table(night.matches().get().code).players}
    assert [seats[club.user(name).pk] for name in ("Gus", taker)] == ["Gus", "Gus 2"]


def test_a_number_stays_when_the_first_of_the_name_goes(club):
    club.add("newcomer", sign_up(Client(), "Gus"))
    night = club.night("Org", "newcomer", seats=2, rounds=1)
    night.play_round()
    club.post("Gus", "leave/")
    club["newcomer"].post("/accounts/", {"username": "Gus", "email": "gus@example.org"})
    assert night.standings().keys() == {"Org", "Gus 2"}


def test_someone_who_left_without_playing_holds_no_name(club):
    club.post("Gus", "leave/")
    club.add("newcomer", sign_up(Client(), "Gus"))
    assert "Gus 2" not in club.text("Org", "members/")


def test_an_invited_guest_whose_name_is_taken_can_type_another(club):
    game = TableDriver(users=[person("Ann"), guest("Gus")], size=4)
    club.post("Ann", "invite/", table=game.code, member=club.member("Gus").pk)
    accept = reverse("accept_invitation", args=[Invitation.objects.get().pk])
    page = club["Gus"].get(club["Gus"].post(accept, headers={"HX-Request": "true"})["HX-Redirect"])
    assert "has that name" in page.text and 'id="guest-name"' in page.text
    club["Gus"].post(f"{game.path}join/", {"name": "Gus B"})
    assert game.table.names == ("Ann", "Gus", "Gus B")
