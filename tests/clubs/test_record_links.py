"""A link to a member's record moves their membership, once, and nothing else."""

import re
from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from clubs.models import Member, RecordLink
from clubs.services import record_links
from tests.harness.clubs import ClubDriver
from tests.harness.races import refusals, together
from tests.harness.tables import client_for, person
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return ClubDriver("Ann", guests=["Gus", "Hal"])


def link_for(club, name, by="Org"):
    member = club.row.members.get(guest_name=name)
    answer = club.post(by, f"members/{member.pk}/link/")
    return re.search(r"/clubs/reclaim/[\w-]+/", answer.text)[0]


def test_a_member_added_by_name_gets_their_record_once(club):
    club.post("Org", "members/add/", name="Dot")
    link, dot = link_for(club, "Dot"), club.row.members.get(guest_name="Dot")
    club.clients["Dot"] = phone = Client()
    page = phone.get(link).text
    assert "Are you Dot?" in text_of(page).replace(" ?", "?") and club.row.code not in page
    assert phone.post(link).url == club.path
    assert (club.member("Dot"), club.member("Dot").no_device) == (dot, False)
    assert Client().post(link).status_code == 410


def test_a_guest_gets_their_points_back_but_the_link_opens_nothing_else_of_theirs(club):
    night = club.night("Ann", "Gus", seats=2, rounds=1)
    night.play_round()
    before, lost, old_user = night.standings(), club["Gus"], club.user("Gus")
    calendar = re.search(r"/clubs/calendars/[^\"]+", lost.get(f"{club.path}nights/").text)[0]
    assert Client().get(calendar).status_code == 200
    other = club["Ann"].post("/clubs/new/", {"name": "Private"}).url
    lost.post(f"{other}join/", {"name": "Gus"})
    club.clients["Gus"] = Client()
    club["Gus"].post(link_for(club, "Gus"))
    assert night.standings() == before and "You" in night.text("Gus")
    assert club.user("Gus") != old_user and not club.user("Gus").seats.exists()
    assert [each.get(f"{other}members/").status_code for each in (club["Gus"], lost)] == [403, 200]
    assert Client().get(calendar).status_code != 200
    assert "moved your record in this club" in lost.get(club.path).text
    lost.post(link_for(club, "Gus"), {"was_me": "yes"})
    assert club.row.members.get(guest_name="Gus").user == old_user


def test_the_seat_in_play_comes_along_but_shows_no_hand_that_was_dealt(club):
    night = club.night("Ann", "Gus", seats=2, rounds=1)
    [game] = night.start()
    game.deal()
    hand = partial(re.findall, r'data-card="(\w+)"')
    dealt = set(hand(club["Gus"].get(game.path).text.split('id="hand"')[1]))
    club.clients["Gus"] = Client()
    club["Gus"].post(link_for(club, "Gus"))
    assert night.game_of("Gus").code == game.code
    assert len(dealt) >= 10 and not dealt & set(hand(club["Gus"].get(game.path).text))


def test_there_is_no_link_into_an_account_even_one_made_since(club):
    assert club.order("link", "Ann").status_code == 409
    link = link_for(club, "Gus")
    words = {"username": "Gustav", "password1": PASSWORD, "password2": PASSWORD, "was_me": "yes"}
    assert club["Gus"].post("/accounts/signup/", words).status_code == 302
    assert Client().post(link).status_code == 410


def test_a_link_ends_when_it_is_old_replaced_or_cancelled_or_its_maker_is_removed(club):
    def works(link):
        return Client().get(link).status_code == 200

    club.order("promote", "Ann")
    links = [link_for(club, "Gus", by) for by in ("Org", "Org", "Ann")]
    assert list(map(works, links)) == [False, True, True]
    club.order("remove", "Ann")
    assert list(map(works, links)) == [False, True, False]
    club.order("cancel-link", "Gus")
    assert not works(links[1])
    link = link_for(club, "Gus")
    assert RecordLink.objects.get().expires_at <= timezone.now() + timedelta(days=7)
    RecordLink.objects.update(expires_at=timezone.now())
    assert not works(link)


def test_nobody_is_taken_for_its_owner_without_saying_so_or_after_playing_beside_them(club):
    night = club.night("Ann", "Gus", "Hal", "Org", seats=2, rounds=1)
    night.play_round()
    link, before = link_for(club, "Gus"), night.standings()
    assert "You made this link" in club["Org"].post(link, {"was_me": "yes"}).text
    assert "Choose yes or no" in club["Hal"].post(link).text
    assert "Log out here first" in client_for(person("Ivy")).post(link).text
    for name in ("Ann", "Hal"):
        assert "cannot be yours" in club[name].post(link, {"was_me": "yes"}).text
    hal = club.user("Hal")
    club["Hal"].post(link, {"was_me": "no"})
    assert club.member("Hal").name == "Gus" and night.standings() == before
    assert club.row.members.get(user=hal).name == "Hal"
    assert "Hal" in club["Hal"].get("/").text


def test_someone_who_joined_beside_their_own_record_is_made_one_member(club):
    club.post("Org", "members/add/", name="Dot")
    night = club.night("Ann", game="canasta", seats=4)
    dot, ann = club.row.members.get(guest_name="Dot"), club.member("Ann")
    night.post("Org", "door/tick/", member=dot.pk, here="on")
    night.post("Org", "seating/partners/", one=ann.pk, other=dot.pk)
    club.add("Dot")
    assert club.member("Dot").name == "Dot 2"
    club["Dot"].post(link_for(club, "Dot"), {"was_me": "yes"})
    merged = club.member("Dot")
    assert (merged.name, merged.no_device, club.row.members.count()) == ("Dot", False, 5)
    assert merged.attendances.get().arrived and club.row.nights.get().pairs.get().other == merged


def test_it_lets_no_removed_member_back(club):
    club.order("remove", "Ann")
    assert club["Ann"].post(link_for(club, "Gus"), {"was_me": "yes"}).status_code == 403


def test_on_a_private_site_it_makes_no_guest(club, settings):
    link, settings.RUMMY_SIGNUP = link_for(club, "Gus"), False
    assert Client().post(link).status_code == 403
    assert client_for(person("Ivy")).post(link, {"was_me": "yes"}).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_one_of_two_who_open_it_together_gets_the_record(club):
    use = partial(record_links.use, token=link_for(club, "Gus").split("/")[3], now=timezone.now())
    results = together(*(partial(use, user=person(name)) for name in ("Ivy", "Joe")))
    assert len(refusals(results)) == 1
    assert Member.objects.filter(user__username__in=["Ivy", "Joe"]).count() == 1
