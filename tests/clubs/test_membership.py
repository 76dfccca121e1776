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


def organisers(club):
    return [member.name for member in club.row.members.filter(organiser=True).order_by("pk")]


def test_only_an_account_founds_a_club():
    guest = ClubDriver(guests=["Gus"])["Gus"]
    for client in (Client(), guest):
        assert client.post("/clubs/new/", {"name": "Mine"}).url.startswith("/accounts/login/")
    assert "required" in client_for(person("Ann")).post("/clubs/new/", {"name": " "}).text
    assert Club.objects.count() == 1


def test_the_link_is_an_invitation_to_strangers_and_the_club_to_members():
    club = ClubDriver("Ann", guests=["Gus"])
    outside = text_of(Client().get(club.path).text)
    assert "You’re invited" in outside and "Ann" not in outside
    assert "3 members · organised by Org" in club.text("Gus")
    assert "<title>QR code" in club["Gus"].get(club.path).text


def test_the_lobbys_box_takes_a_clubs_code_or_link_and_still_a_tables():
    club, game = ClubDriver(), TableDriver()
    code = club.row.code
    for typed in (f"{code[:4]}-{code[4:]}".lower(), f"https://cards.example{club.path}nights/1/"):
        assert Client().get("/join/", {"code": typed}).url == club.path
    assert Client().get("/join/", {"code": game.code}).url == game.path
    wrong = Client().get("/join/", {"code": "AAAA AAAA"})
    assert wrong.status_code == 404 and "No club has that code" in wrong.text


@pytest.mark.parametrize(("name", "reason"), [("", "Type your name"), ("ANN", "has that name")])
def test_a_refused_name_leaves_no_guest_behind(name, reason):
    answer = Client().post(f"{ClubDriver('Ann').path}join/", {"name": name})
    assert answer.status_code == 422 and reason in answer.text
    assert User.objects.count() == 2


def test_an_account_and_a_guest_of_one_name_are_told_apart():
    club = ClubDriver(guests=["Ann"])
    client_for(person("Ann")).post(f"{club.path}join/")
    assert "Ann Guest" in (members := club.text("Org", "members/")) and "Ann 2" in members


def test_a_newcomer_waits_for_approval_and_sees_nothing_meanwhile():
    club = ClubDriver("Ann", guests=["Gus"], needs_approval="on")
    assert "You have asked to join" in club.text("Gus") and "Org" not in club.text("Gus")
    assert club.row.code not in club["Gus"].get("/").text
    waiting = news_address(club["Gus"], club.path)
    assert club["Gus"].get(waiting).status_code == 204
    assert "Asking to join Ann" in club.text("Org")

    club.order("admit", "Gus")
    club.order("remove", "Ann")
    assert club["Gus"].get(waiting)["HX-Refresh"] == "true"
    assert "2 members" in club.text("Gus")
    assert club.post("Ann", "join/").status_code == 403


def test_someone_can_stop_asking_to_join():
    club = ClubDriver("Ann", needs_approval="on")
    club["Ann"].post(f"/clubs/{club.id}/withdraw/")
    assert "Asking to join" not in club.text("Org")


def test_online_is_lately_in_the_lobby_or_the_club_or_now_at_any_table():
    club = ClubDriver("Ann", "Ben", "Cat")
    club.text("Cat")
    Member.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    TableDriver(1, size=2)
    assert "Online now 2 of 4 members You Ann" in club.text("Org")


def test_a_removed_member_is_cut_off_until_let_back():
    club = ClubDriver("Ann")
    asked = news_address(club["Ann"], club.path)
    club.order("remove", "Ann")
    cut_off = club["Ann"].get(asked)
    assert (cut_off.status_code, cut_off["HX-Refresh"], cut_off.text) == (403, "true", "")
    for answer in (club["Ann"].get(club.path), club.post("Ann", "join/")):
        assert answer.status_code == 403 and "removed you" in answer.text
    club.order("let-back", "Ann")
    club.path = club.row.get_absolute_url()
    club.add("Ann")
    assert "2 members" in club.text("Ann")


def test_renewing_stops_newcomers_and_keeps_bookmarks():
    club = ClubDriver("Ann")
    night = club.night()
    new_path = club.post("Org", "renew/").url
    assert club.post("Org", "renew/").url == new_path != club.path
    assert club["Ann"].get(club.path).url == new_path
    assert club["Ann"].get(club.path + night.path).url == new_path + night.path
    assert night.post("Ann", "join/").status_code == 302

    newcomer = Client()
    for answer in (
        newcomer.get(club.path),
        newcomer.get(club.path + night.path, headers=BROWSER, follow=True),
        newcomer.post(f"{club.path}join/", {"name": "New"}),
    ):
        assert answer.status_code == 410 and club.row.code not in answer.text
    assert newcomer.post(f"{new_path}join/", {"name": "New"}).url == new_path


def test_an_organiser_makes_another_but_not_of_a_guest():
    club = ClubDriver("Ann", guests=["Gus"])
    assert "needs an account" in club.order("promote", "Gus").text
    club.order("promote", "Ann")
    assert organisers(club) == ["Org", "Ann"]
    assert club.post("Ann", "settings/", name="Fridays").status_code == 302
    assert club.row.name == "Fridays"


def test_the_club_outlives_its_last_organiser_and_ends_with_its_last_member():
    club = ClubDriver("Ann", "Ben")
    club.post("Org", "leave/")
    assert organisers(club) == ["Ann"] and "You’re invited" in club.text("Org")
    club.user("Ann").delete()
    assert organisers(club) == ["Ben"]
    club.post("Ben", "leave/")
    assert not Club.objects.exists()


def test_guests_run_a_club_that_has_no_account_left_until_one_signs_up():
    club = ClubDriver(guests=["Gus", "Hal"])
    club["Org"].post("/accounts/delete/", {"password": PASSWORD})
    night = club.post("Gus", "nights/new/").url
    club["Hal"].post(f"{night}join/")
    assert club["Gus"].post(f"{night}start/").status_code == 302

    fields = {"username": "Hal", "password1": PASSWORD, "password2": PASSWORD}
    club["Hal"].post("/accounts/signup/", fields)
    assert organisers(club) == ["Hal"]
    assert club.post("Gus", "nights/new/").status_code == 403


def test_a_ban_ends_a_membership():
    club = ClubDriver("Ann")
    org = club.user("Org")
    org.is_active = False
    org.save()
    assert "1 member · organised by Ann" in club.text("Ann")


def test_a_guest_is_never_cleared_up_while_a_member():
    club = ClubDriver(guests=["Gus", "Hal"])
    club.post("Hal", "leave/")
    upkeep.clear_up(now=timezone.now() + timedelta(days=300))
    assert [user.name for user in User.objects.order_by("pk")] == ["Org", "Gus"]


def test_a_guest_moves_to_another_device_and_joins_up_with_who_they_were_there():
    club = ClubDriver(guests=["Gus", "Gus on a laptop"])
    assert "Move to another device" in club.text("Gus", "members/")
    link = f"/reclaim/{device_links.token_for(club.user('Gus'))}/"
    club["Gus on a laptop"].post(link, {"was_me": "yes"})
    assert "2 members" in club.text("Gus on a laptop")
    assert club.member("Gus on a laptop").name == "Gus"


def test_a_guest_who_logs_in_brings_their_membership_and_their_points():
    club = ClubDriver("Ann", guests=["Gus", "Hal"])
    nights = [club.night(*coming, seats=2, rounds=1) for coming in (("Ann", "Org"), ("Gus", "Hal"))]
    before = {}
    for night in nights:
        night.play_round()
        before |= night.standings()
    for guest, account in (("Gus", "Ann"), ("Hal", "Harold")):
        fields = {"username": person(account).name, "password": PASSWORD, "was_me": "yes"}
        club[guest].post("/accounts/login/", fields)
    assert nights[1].standings() == {"Ann": before["Gus"], "Harold": before["Hal"]}
    assert club.member("Ann").standings.get().played == 2
    assert "3 members" in club.text("Hal")


def test_logging_in_does_not_get_round_a_removal():
    club = ClubDriver("Ann", guests=["Gus"])
    club.order("remove", "Ann")
    club["Gus"].post("/accounts/login/", {"username": "Ann", "password": PASSWORD, "was_me": "yes"})
    assert club["Gus"].get(club.path).status_code == 403


def test_the_limits_on_members_and_clubs_are_refused_with_their_numbers(monkeypatch):
    club = ClubDriver("Ann", "Ben", needs_approval="on")
    for limit in ("MOST_MEMBERS", "MOST_APPLICANTS", "MOST_CLUBS"):
        monkeypatch.setattr(limits, limit, 2)

    def refusal(answer):
        assert answer.status_code == 409
        return answer.text

    assert "2 people are already waiting" in refusal(
        Client().post(f"{club.path}join/", {"name": "C"})
    )
    club.order("admit", "Ann")
    assert "at most 2 members" in refusal(club.order("admit", "Ben"))
    assert "at most 2 members" in refusal(Client().post(f"{club.path}join/", {"name": "C"}))
    club["Ann"].post("/clubs/new/", {"name": "Second"})
    assert "more than 2 clubs" in refusal(club["Ann"].post("/clubs/new/", {"name": "Third"}))
    assert "more than 2 clubs" in refusal(club["Ann"].post(f"{ClubDriver().path}join/"))


def test_the_sites_owner_puts_a_club_in_order_or_deletes_it():
    club = ClubDriver("Ann", "Ben")
    night = club.night("Ann", "Ben", seats=2)
    [game] = night.start()
    owner = client_for(User.objects.create_superuser("Owner"))
    for action, name in (("promote", "Ben"), ("remove", "Org")):
        chosen = {"action": action, "_selected_action": club.member(name).pk}
        assert name in owner.post("/admin/clubs/member/", chosen, follow=True).text
    assert organisers(club) == ["Ben"]
    owner.post(f"/admin/clubs/club/{club.id}/change/", {"name": "Polite name"})
    assert "Polite name" in club.text("Ann")
    owner.post(f"/admin/clubs/club/{club.id}/delete/", {"post": "yes"})
    assert not Club.objects.exists() and game.play_match().table.is_over


def test_deleting_the_only_members_account_takes_the_club_along():
    club = ClubDriver()
    club.night("Org").start()
    assert club["Org"].post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    assert not Club.objects.exists()
