"""A night's start: in the organiser's zone, and in members' calendars."""

import zoneinfo
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone
from icalendar import Calendar

from games.forms.history import HistoryForm
from tests.harness.clubs import ClubDriver

pytestmark = pytest.mark.django_db

NEXT_MONTH = (timezone.now() + timedelta(days=30)).date()
# The names that browsers send, which many systems' own lists have dropped.
ZONES = {
    "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
    "Asia/Calcutta": "Asia/Kolkata",
    "Europe/Kiev": "Europe/Kyiv",
}


@pytest.fixture
def no_system_zones():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()


@pytest.mark.parametrize(("sent", "meant"), ZONES.items())
def test_a_zones_former_name_is_known_whatever_the_system_has(no_system_zones, sent, meant):
    club, zone = ClubDriver(), zoneinfo.ZoneInfo(meant)
    club.night(starts=f"{NEXT_MONTH}T19:30", zone=sent)
    starts = datetime(*NEXT_MONTH.timetuple()[:3], 19, 30, tzinfo=zone).astimezone(UTC)
    assert f'<time datetime="{starts.isoformat()}"' in club["Org"].get(club.path).text

    history = HistoryForm({"since": date(2026, 3, 1), "zone": sent})
    assert history.is_valid() and history.filters().since == datetime(2026, 3, 1, tzinfo=zone)


def downloaded(night):
    answer = night.club["Org"].get(f"{night.club.path}{night.path}calendar.ics")
    assert answer["Content-Type"].startswith("text/calendar")
    assert max(map(len, answer.content.split(b"\r\n"))) <= 75
    calendar = Calendar.from_ical(answer.content)
    [event] = calendar.events
    return calendar["method"], event


def test_a_night_goes_into_a_calendar_with_its_names_as_typed():
    name, club = "Ночь; карт, и \\ " + "♥" * 24, 'The "A"; team: B'
    night = ClubDriver(name=club).night(
        name=name, starts=f"{NEXT_MONTH}T19:30", zone="Asia/Kolkata"
    )
    method, event = downloaded(night)
    assert (method, event["status"], event["sequence"]) == ("PUBLISH", "CONFIRMED", 0)
    assert event["dtstart"].to_ical().decode() == f"{NEXT_MONTH:%Y%m%d}T140000Z"
    assert (event["summary"], event["organizer"].params["cn"]) == (f"{name} at {club}", club)


def test_a_called_off_night_offers_a_file_that_cancels_the_first():
    night = ClubDriver().night(starts=f"{NEXT_MONTH}T19:30")
    _, planned = downloaded(night)
    night.post("Org", "end/")
    assert "Remove from calendar" in night.text("Org")
    method, event = downloaded(night)
    assert (method, event["status"], event["uid"]) == ("CANCEL", "CANCELLED", planned["uid"])
    assert event["sequence"] > planned["sequence"]
