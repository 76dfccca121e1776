"""Someone who is removed stays out, under any name."""

import pytest
from django.test import Client

from accounts.models import User
from tests.harness.clubs import ClubDriver
from tests.harness.tables import client_for

pytestmark = pytest.mark.django_db


def joins_as_a_stranger(club):
    return Client().post(f"{club.path}join/", {"name": "Someone new"}).status_code == 302


@pytest.mark.parametrize("name", ["Ann", "Gus"])
def test_a_removal_renews_the_invitation_and_they_never_learn_the_new_one(name):
    club = ClubDriver("Ann", guests=["Gus"])
    assert "new link and code" in club.text("Org", f"members/{club.member(name).pk}/remove/")
    answer = club.order("remove", name)
    code = club.row.code
    assert answer.url == club.order("remove", name).url == f"/c/{code}/members/"
    assert not joins_as_a_stranger(club)
    for path in (club.path, f"{club.path}news/", "/", "/clubs/"):
        assert code not in club[name].get(path, follow=True).text


def test_the_sites_owner_renews_it_too():
    club = ClubDriver("Ann")
    chosen = {"action": "remove", "_selected_action": club.member("Ann").pk}
    client_for(User.objects.create_superuser("Owner")).post("/admin/clubs/member/", chosen)
    assert not joins_as_a_stranger(club)


@pytest.mark.parametrize("still_approves", [True, False])
def test_turning_someone_away_keeps_the_link_only_while_newcomers_need_approval(still_approves):
    club = ClubDriver("Ann", needs_approval="on")
    if not still_approves:
        club.post("Org", "settings/", name="Open to all")
    club.order("remove", "Ann")
    assert joins_as_a_stranger(club) == still_approves
    assert "1 member ·" in club.text("Org")


@pytest.mark.parametrize("name", ["Ann", "Gus"])
def test_someone_who_leaves_while_the_question_is_open_is_removed(name):
    club = ClubDriver("Ann", guests=["Gus"])
    question = f"members/{club.member(name).pk}/remove/"
    club.post(name, "leave/")
    assert club.post("Org", question).status_code == 302
    assert f"Removed {name} Let back" in club.text("Org", "members/")
    assert club[name].post(f"{club.row.get_absolute_url()}join/").status_code == 403
    assert not joins_as_a_stranger(club)
