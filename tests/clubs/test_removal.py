"""Someone who is removed stays out, under any name."""

import pytest
from django.test import Client

from accounts.models import User
from tests.harness.clubs import ClubDriver
from tests.harness.tables import client_for

pytestmark = pytest.mark.django_db


def joins_as_a_stranger(circle):
    return Client().post(f"{circle.path}join/", {"name": "Someone new"}).status_code == 302


@pytest.mark.parametrize("name", ["Ann", "Gus"])
def test_a_removal_renews_the_invitation_and_they_never_learn_the_new_one(name):
    circle = ClubDriver("Ann", guests=["Gus"])
    assert "new link and code" in circle.text("Org", f"members/{circle.member(name).pk}/remove/")
    answer = circle.order("remove", name)
    code = circle.club.code
    assert answer.url == circle.order("remove", name).url == f"/c/{code}/members/"
    assert not joins_as_a_stranger(circle)
    for path in (circle.path, f"{circle.path}news/", "/", "/clubs/"):
        assert code not in circle[name].get(path, follow=True).text


def test_the_sites_owner_renews_it_too():
    circle = ClubDriver("Ann")
    chosen = {"action": "remove", "_selected_action": circle.member("Ann").pk}
    client_for(User.objects.create_superuser("Owner")).post("/admin/clubs/member/", chosen)
    assert not joins_as_a_stranger(circle)


@pytest.mark.parametrize("still_approves", [True, False])
def test_turning_someone_away_keeps_the_link_only_while_newcomers_need_approval(still_approves):
    circle = ClubDriver("Ann", needs_approval="on")
    if not still_approves:
        circle.post("Org", "settings/", name="Open to all")
    circle.order("remove", "Ann")
    assert joins_as_a_stranger(circle) == still_approves
    assert "1 member ·" in circle.text("Org")


@pytest.mark.parametrize("name", ["Ann", "Gus"])
def test_someone_who_leaves_while_the_question_is_open_is_removed(name):
    circle = ClubDriver("Ann", guests=["Gus"])
    question = f"members/{circle.member(name).pk}/remove/"
    circle.post(name, "leave/")
    assert circle.post("Org", question).status_code == 302
    assert f"Removed {name} Let back" in circle.text("Org", "members/")
    assert circle[name].post(f"{circle.club.get_absolute_url()}join/").status_code == 403
    assert not joins_as_a_stranger(circle)
