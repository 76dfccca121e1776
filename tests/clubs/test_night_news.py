"""Those who are coming hear of a move or a calling off: in the lobby, by email, in a calendar."""

import html
import re
from urllib.parse import urlsplit

import pytest
from django.test import Client
from icalendar import Calendar

from accounts import notices
from accounts.models import User
from tests.harness.clubs import ClubDriver, NightDriver, news_address
from tests.harness.visitor import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]

THURSDAY = {"starts": "2027-03-18T19:30", "zone": "Europe/Berlin"}


@pytest.fixture
def club(settings, set_clock):
    settings.RUMMY_SENDS_EMAIL = True
    club = ClubDriver("Ann", "Ben", "Cat")
    User.objects.exclude(username="Ben").update(wants_notices=True, email="me@example.org")
    return club


def news(club, name, path="/"):
    rows = re.findall(r'<li class="night-news">.*?</li>', club[name].get(path).text, re.DOTALL)
    return [text_of(row) for row in rows]


def send_emails():
    sent = list(notices.waiting().values_list("user__username", "subject", "text"))
    notices.mark_done(notices.waiting())
    return sent


def calendar_link(club, name):
    page = club[name].get(f"{club.path}nights/").text
    return urlsplit(html.unescape(re.search(r'data-copy="([^"]+\.ics)"', page)[1])).path


def entries(link):
    answer = Client().get(link)
    assert answer["Content-Type"].startswith("text/calendar") and not answer.cookies
    return sorted(Calendar.from_ical(answer.content).events, key=lambda event: event.start)


def test_a_move_is_told_to_those_coming_until_they_have_read_it(club):
    night = club.night("Org", "Ann", "Ben", **THURSDAY)
    night.post("Org", "edit/", rounds=2, description="No news")
    assert not news(club, "Ann") and not send_emails()

    poll = news_address(club["Ann"], club.path)
    for _ in range(2):
        night.post("Org", "edit/", starts="2027-03-19T20:00")
    assert "Moved" in club["Ann"].get(poll).text
    [told] = news(club, "Ann")
    assert re.search("Moved Fri 19 Mar.*19:00.*It was: Thu 18 Mar.*18:30", told)
    assert news(club, "Ben") == news(club, "Ben", club.path) == [told]
    assert news(club, "Cat") == news(club, "Org") == []
    [(reader, subject, text)] = send_emails()
    assert (reader, subject) == ("Ann", "Rummy night has moved")
    assert "to Friday 19 March 2027, 20:00 (Europe/Berlin)." in text

    shown = night.row.sequence
    night.post("Ann", "read/", version=shown)
    assert not news(club, "Ann")
    night.post("Org", "end/")
    night.post("Ben", "read/", version=shown)
    assert ["Called off" in each for each in news(club, "Ann") + news(club, "Ben")] == [True] * 2


def test_news_goes_when_it_no_longer_matters(club, set_clock):
    night = club.night("Ann", "Ben", **THURSDAY)
    night.post("Org", "edit/", starts="2027-03-16T19:30")
    night.post("Ben", "leave/")
    set_clock("2027-03-18T18:30")
    assert news(club, "Ann") and not news(club, "Ben")
    set_clock("2027-03-19T12:00")
    assert not news(club, "Ann")


def test_only_the_latest_word_is_sent_and_a_moved_night_has_its_own_reminder(club, set_clock):
    night = club.night("Ann", **THURSDAY)
    set_clock("2027-03-18T18:00")
    assert [subject for _, subject, _ in send_emails()] == ["Rummy night starts soon"]
    night.post("Org", "edit/", starts="2027-03-19T19:30")
    night.post("Org", "end/")
    assert [subject for _, subject, _ in send_emails()] == ["Rummy night is called off"]
    night.post("Org", "end/")
    assert not send_emails()
    night.post("Org", "back-on/")
    assert [subject for _, subject, _ in send_emails()] == ["Rummy night is back on"]
    assert "Back on" in news(club, "Ann")[0]
    set_clock("2027-03-19T18:00")
    assert [subject for _, subject, _ in send_emails()] == ["Rummy night starts soon"]


def test_a_change_to_many_nights_is_one_email_in_its_readers_language(club):
    User.objects.filter(username="Cat").update(language="de", chose_language=True)
    first = club.night("Ann", **THURSDAY, repeat="weekly")
    for number, name in ((2, "Ann"), (3, "Ann"), (3, "Cat")):
        NightDriver(club, f"nights/{number}/").post(name, "join/")
    first.post("Org", "edit/", scope="rest", starts="2027-03-18T20:00", repeat="fortnightly")
    (_, subject, text), (_, _, german) = sorted(send_emails())
    assert subject == "Changes to the nights of Thursday Club"
    assert (text.count("has moved"), text.count("25 March 2027, 19:30 (Europe/Berlin), is")) == (
        2,
        1,
    )
    assert "Donnerstag" in german and "25" not in german


def test_a_subscription_needs_no_cookie_and_its_entries_follow_the_nights(club):
    first = club.night("Ann", **THURSDAY, repeat="weekly", description="Hall; bring\ncake")
    NightDriver(club, "nights/3/").post("Ann", "join/")
    link = calendar_link(club, "Ann")
    before = entries(link)
    assert len(before) == 12 and before[0]["description"].startswith("Hall; bring\ncake\n")
    assert club.row.code not in link + Client().get(link).text.replace("\r\n ", "")

    first.post("Org", "edit/", starts="2027-03-19T20:00")
    NightDriver(club, "nights/2/").post("Org", "edit/", repeat="never")
    moved, _, off = entries(link)
    assert (moved["uid"], moved.start.isoformat()) == (
        before[0]["uid"],
        "2027-03-19T19:00:00+00:00",
    )
    assert (off["uid"], off["status"]) == (before[2]["uid"], "CANCELLED")
    assert moved["sequence"] > before[0]["sequence"] and off["sequence"] > before[2]["sequence"]

    [saved] = Calendar.from_ical(
        club["Ann"].get(f"{club.path}nights/1/calendar.ics").content
    ).events
    assert [saved[name] == moved[name] for name in ("uid", "sequence", "dtstart")] == [True] * 3


def test_a_calendar_link_stops_for_good_when_it_is_replaced_or_its_member_goes(club):
    links = {name: calendar_link(club, name) for name in ("Org", "Ann", "Ben", "Cat")}
    club.post("Ann", "calendar/renew/")
    club.post("Cat", "leave/")
    club.order("remove", "Ben")
    club.path = club.row.get_absolute_url()
    assert Client().get(links["Ben"]).status_code == 404
    club.order("let-back", "Ben")
    for name in ("Ben", "Cat"):
        club.post(name, "join/")
    assert [Client().get(link).status_code for link in links.values()] == [200, 404, 404, 404]
    assert [entries(calendar_link(club, name)) for name in links] == [[]] * 4
    assert Client().get(links["Org"].replace(".ics", "x.ics")).status_code == 404
