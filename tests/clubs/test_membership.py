from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import device_links
from accounts.models import User
from clubs import limits
from clubs.models import Club, Member
from games.services import upkeep
from tests.harness.clubs import BROWSER, ClubDriver, news_address
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db


def organisers(circle):
    return [member.name for member in circle.club.members.filter(organiser=True).order_by("pk")]


def test_only_an_account_founds_a_club():
    guest = ClubDriver(guests=["Gus"])["Gus"]
    for client in (Client(), guest):
        assert client.post("/clubs/new/", {"name": "Mine"}).url.startswith("/accounts/login/")
    assert "required" in client_for(person("Ann")).post("/clubs/new/", {"name": " "}).text
    assert Club.objects.count() == 1


def test_the_link_is_an_invitation_to_strangers_and_the_club_to_members():
    circle = ClubDriver("Ann", guests=["Gus"])
    outside = text_of(Client().get(circle.path).text)
    assert "You’re invited" in outside and "Ann" not in outside
    assert "3 members · organised by Org" in circle.text("Gus")
    assert "<title>QR code" in circle["Gus"].get(circle.path).text


def test_the_lobbys_box_takes_a_clubs_code_or_link_and_still_a_tables():
    circle, game = ClubDriver(), TableDriver()
    code = circle.club.code
    for typed in (f"{code[:4]}-{code[4:]}".lower(), f"https://cards.example{circle.path}nights/1/"):
        assert Client().get("/join/", {"code": typed}).url == circle.path
    assert Client().get("/join/", {"code": game.code}).url == game.path
    wrong = Client().get("/join/", {"code": "AAAA AAAA"})
    assert wrong.status_code == 404 and "No club has that code" in wrong.text


@pytest.mark.parametrize(("name", "reason"), [("", "Type your name"), ("ANN", "has that name")])
def test_a_refused_name_leaves_no_guest_behind(name, reason):
    answer = Client().post(f"{ClubDriver('Ann').path}join/", {"name": name})
    assert answer.status_code == 422 and reason in answer.text
    assert User.objects.count() == 2


def test_an_account_and_a_guest_of_one_name_are_told_apart():
    circle = ClubDriver(guests=["Ann"])
    client_for(person("Ann")).post(f"{circle.path}join/")
    assert "Ann Guest" in (members := circle.text("Org", "members/")) and "Ann 2" in members


def test_a_newcomer_waits_for_approval_and_sees_nothing_meanwhile():
    circle = ClubDriver("Ann", guests=["Gus"], needs_approval="on")
    assert "You have asked to join" in circle.text("Gus") and "Org" not in circle.text("Gus")
    assert circle.club.code not in circle["Gus"].get("/").text
    waiting = news_address(circle["Gus"], circle.path)
    assert circle["Gus"].get(waiting).status_code == 204
    assert "Asking to join Ann" in circle.text("Org")

    circle.order("admit", "Gus")
    circle.order("remove", "Ann")
    assert circle["Gus"].get(waiting)["HX-Refresh"] == "true"
    assert "2 members" in circle.text("Gus")
    assert circle.post("Ann", "join/").status_code == 403


def test_someone_can_stop_asking_to_join():
    circle = ClubDriver("Ann", needs_approval="on")
    circle["Ann"].post(f"/clubs/{circle.id}/withdraw/")
    assert "Asking to join" not in circle.text("Org")


def test_online_is_lately_in_the_lobby_or_the_club_or_now_at_any_table():
    circle = ClubDriver("Ann", "Ben", "Cat")
    circle.text("Cat")
    Member.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    TableDriver(1, size=2)
    assert "Online now 2 of 4 members You Ann" in circle.text("Org")


def test_a_removed_member_is_cut_off_until_let_back():
    circle = ClubDriver("Ann")
    asked = news_address(circle["Ann"], circle.path)
    circle.order("remove", "Ann")
    cut_off = circle["Ann"].get(asked)
    assert (cut_off.status_code, cut_off["HX-Refresh"], cut_off.text) == (403, "true", "")
    for answer in (circle["Ann"].get(circle.path), circle.post("Ann", "join/")):
        assert answer.status_code == 403 and "removed you" in answer.text
    circle.order("let-back", "Ann")
    circle.path = circle.club.get_absolute_url()
    circle.add("Ann")
    assert "2 members" in circle.text("Ann")


def test_renewing_stops_newcomers_and_keeps_bookmarks():
    circle = ClubDriver("Ann")
    night = circle.night()
    new_path = circle.post("Org", "renew/").url
    assert circle.post("Org", "renew/").url == new_path != circle.path
    assert circle["Ann"].get(circle.path).url == new_path
    assert circle["Ann"].get(circle.path + night.path).url == new_path + night.path
    assert night.post("Ann", "join/").status_code == 302

    newcomer = Client()
    for answer in (
        newcomer.get(circle.path),
        newcomer.get(circle.path + night.path, headers=BROWSER, follow=True),
        newcomer.post(f"{circle.path}join/", {"name": "New"}),
    ):
        assert answer.status_code == 410 and circle.club.code not in answer.text
    assert newcomer.post(f"{new_path}join/", {"name": "New"}).url == new_path


def test_an_organiser_makes_another_but_not_of_a_guest():
    circle = ClubDriver("Ann", guests=["Gus"])
    assert "needs an account" in circle.order("promote", "Gus").text
    circle.order("promote", "Ann")
    assert organisers(circle) == ["Org", "Ann"]
    assert circle.post("Ann", "settings/", name="Fridays").status_code == 302
    assert circle.club.name == "Fridays"


def test_the_club_outlives_its_last_organiser_and_ends_with_its_last_member():
    circle = ClubDriver("Ann", "Ben")
    circle.post("Org", "leave/")
    assert organisers(circle) == ["Ann"] and "You’re invited" in circle.text("Org")
    circle.user("Ann").delete()
    assert organisers(circle) == ["Ben"]
    circle.post("Ben", "leave/")
    assert not Club.objects.exists()


def test_guests_run_a_club_that_has_no_account_left_until_one_signs_up():
    circle = ClubDriver(guests=["Gus", "Hal"])
    circle["Org"].post("/accounts/delete/", {"password": PASSWORD})
    night = circle.post("Gus", "nights/new/").url
    circle["Hal"].post(f"{night}join/")
    assert circle["Gus"].post(f"{night}start/").status_code == 302

    fields = {"username": "Hal", "password1": PASSWORD, "password2": PASSWORD}
    circle["Hal"].post("/accounts/signup/", fields)
    assert organisers(circle) == ["Hal"]
    assert circle.post("Gus", "nights/new/").status_code == 403


def test_a_ban_ends_a_membership():
    circle = ClubDriver("Ann")
    org = circle.user("Org")
    org.is_active = False
    org.save()
    assert "1 member · organised by Ann" in circle.text("Ann")


def test_a_guest_is_never_cleared_up_while_a_member():
    circle = ClubDriver(guests=["Gus", "Hal"])
    circle.post("Hal", "leave/")
    upkeep.clear_up(now=timezone.now() + timedelta(days=300))
    assert [user.name for user in User.objects.order_by("pk")] == ["Org", "Gus"]


def test_a_guest_moves_to_another_device_and_joins_up_with_who_they_were_there():
    circle = ClubDriver(guests=["Gus", "Gus on a laptop"])
    assert "Move to another device" in circle.text("Gus", "members/")
    link = f"/reclaim/{device_links.token_for(circle.user('Gus'))}/"
    circle["Gus on a laptop"].post(link, {"was_me": "yes"})
    assert "2 members" in circle.text("Gus on a laptop")
    assert circle.member("Gus on a laptop").name == "Gus"


def test_a_guest_who_logs_in_brings_their_membership_and_their_points():
    circle = ClubDriver("Ann", guests=["Gus", "Hal"])
    nights = [
        circle.night(*coming, seats=2, rounds=1) for coming in (("Ann", "Org"), ("Gus", "Hal"))
    ]
    before = {}
    for night in nights:
        night.play_round()
        before |= night.standings()
    for guest, account in (("Gus", "Ann"), ("Hal", "Harold")):
        fields = {"username": person(account).name, "password": PASSWORD, "was_me": "yes"}
        circle[guest].post("/accounts/login/", fields)
    assert nights[1].standings() == {"Ann": before["Gus"], "Harold": before["Hal"]}
    assert circle.member("Ann").standings.get().played == 2
    assert "3 members" in circle.text("Hal")


def test_logging_in_does_not_get_round_a_removal():
    circle = ClubDriver("Ann", guests=["Gus"])
    circle.order("remove", "Ann")
    circle["Gus"].post(
        "/accounts/login/", {"username": "Ann", "password": PASSWORD, "was_me": "yes"}
    )
    assert circle["Gus"].get(circle.path).status_code == 403


def test_the_limits_on_members_and_clubs_are_refused_with_their_numbers(monkeypatch):
    circle = ClubDriver("Ann", "Ben", needs_approval="on")
    for limit in ("MOST_MEMBERS", "MOST_APPLICANTS", "MOST_CLUBS"):
        monkeypatch.setattr(limits, limit, 2)

    def refusal(answer):
        assert answer.status_code == 409
        return answer.text

    assert "2 people are already waiting" in refusal(
        Client().post(f"{circle.path}join/", {"name": "C"})
    )
    circle.order("admit", "Ann")
    assert "at most 2 members" in refusal(circle.order("admit", "Ben"))
    assert "at most 2 members" in refusal(Client().post(f"{circle.path}join/", {"name": "C"}))
    circle["Ann"].post("/clubs/new/", {"name": "Second"})
    assert "more than 2 clubs" in refusal(circle["Ann"].post("/clubs/new/", {"name": "Third"}))
    assert "more than 2 clubs" in refusal(circle["Ann"].post(f"{ClubDriver().path}join/"))


def test_the_sites_owner_puts_a_club_in_order_or_deletes_it():
    circle = ClubDriver("Ann", "Ben")
    night = circle.night("Ann", "Ben", seats=2)
    [game] = night.start()
    owner = client_for(User.objects.create_superuser("Owner"))
    for action, name in (("promote", "Ben"), ("remove", "Org")):
        chosen = {"action": action, "_selected_action": circle.member(name).pk}
        assert name in owner.post("/admin/clubs/member/", chosen, follow=True).text
    assert organisers(circle) == ["Ben"]
    owner.post(f"/admin/clubs/club/{circle.id}/change/", {"name": "Polite name"})
    assert "Polite name" in circle.text("Ann")
    owner.post(f"/admin/clubs/club/{circle.id}/delete/", {"post": "yes"})
    assert not Club.objects.exists() and game.play_match().table.is_over


def test_deleting_the_only_members_account_takes_the_club_along():
    circle = ClubDriver()
    circle.night("Org").start()
    assert circle["Org"].post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    assert not Club.objects.exists()
