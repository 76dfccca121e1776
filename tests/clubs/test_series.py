"""A night that repeats: its dates, skipping or changing one, and changing or stopping the rest."""

import pytest

from clubs import limits
from clubs.models import Night
from tests.harness.clubs import ClubDriver, NightDriver
from tests.harness.forms import fields_in

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]


def weekly(*accounts, **fields):
    club = ClubDriver(*accounts)
    usual = {"starts": "2027-03-18T19:30", "zone": "Europe/Berlin", "repeat": "weekly"}
    club.night(**usual | fields)
    return club


def nth(club, number):
    return NightDriver(club, f"nights/{number}/")


def dates(most=None):
    nights = Night.objects.filter(closed=False).order_by("starts_at")[:most]
    return [f"{night.local_start:%m-%d %H:%M}" for night in nights]


def test_a_weekly_night_keeps_its_hour_and_always_has_its_next_dates(set_clock):
    club = weekly(name="Thursdays", game="gin")
    assert dates(3) == ["03-18 19:30", "03-25 19:30", "04-01 19:30"]
    assert [nth(club, n).row.starts_at.hour for n in (2, 3)] == [18, 17]
    assert len(dates()) == limits.DATES_AHEAD
    for _ in range(2):
        set_clock("2027-03-18T18:31")
    assert dates()[limits.DATES_AHEAD :] == ["06-10 19:30"]
    assert nth(club, 13).row.details == nth(club, 1).row.details

    # Nothing is planned for the months in which the site was down.
    set_clock("2027-11-01T12:00")
    assert dates()[13] == "11-04 19:30" and len(dates()) == 25
    assert "Every week, on Thursday" in club.text("Org", "nights/")


@pytest.mark.slow
def test_a_series_is_planned_no_further_than_a_year_ahead(set_clock):
    weekly(starts="2028-01-11T19:30", repeat="monthly")
    assert dates() == ["01-11 19:30", "02-08 19:30", "03-14 19:30"]
    set_clock("2027-04-12T12:00")
    assert dates()[3:] == ["04-11 19:30"]


def test_a_series_needs_a_first_date_and_a_club_has_only_so_many(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SERIES", 1)
    monkeypatch.setattr(limits, "MOST_OPEN_NIGHTS", 1)
    club = weekly()
    assert "needs its first date" in club.post("Org", "nights/new/", repeat="weekly").text
    refused = club.post(
        "Org", "nights/new/", starts="2027-03-19T19:30", repeat="weekly", name="Mine"
    )
    assert refused.status_code == 409 and "1 night that repeats at most" in refused.text
    assert fields_in(refused.text)["name"] == "Mine" and len(dates()) == limits.DATES_AHEAD
    club.night()


def test_a_night_that_was_never_started_blocks_nothing(set_clock, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_NIGHTS", 1)
    club = weekly("Ann")
    club.night(starts="2027-03-25T15:00", zone="Europe/Berlin", name="Forgotten")
    set_clock("2027-03-25T18:00")
    for path in (club.path, "/"):
        assert 'datetime="2027-03-25T18:30' in club["Ann"].get(path).text
    assert f'id="night-name" href="{club.path}nights/2/"' in club["Ann"].get(club.path).text
    nth(club, 2).post("Ann", "join/")
    assert nth(club, 2).start()

    set_clock("2027-03-26T12:00")
    club.night()
    assert "Forgotten" in club.text("Org", "nights/").split("Not started")[1]


@pytest.mark.slow
def test_the_winner_stays_on_the_clubs_page_though_next_week_is_planned(set_clock):
    club = weekly("Ann", rounds=1)
    set_clock("2027-03-18T18:30")
    for name in ("Org", "Ann"):
        nth(club, 1).post(name, "join/")
    nth(club, 1).play_round()
    assert "wins the night" in club.text("Ann")
    set_clock("2027-03-19T06:00")
    assert "wins the night" not in club.text("Ann")


def test_one_date_is_skipped_or_changed_alone_and_stays_so_when_the_rest_change(set_clock):
    club = weekly("Ann")
    nth(club, 2).post("Org", "end/")
    nth(club, 3).post("Org", "edit/", starts="2027-04-02T15:00", name="Good Friday")
    nth(club, 4).post("Ann", "join/")
    assert dates(3) == ["03-18 19:30", "04-02 15:00", "04-08 19:30"]
    assert "on Thursday, but this one was moved" in nth(club, 3).text("Ann")

    nth(club, 1).post("Org", "edit/", scope="rest", starts="2027-03-16T20:00", name="Tuesdays")
    nth(club, 1).post("Org", "edit/", scope="rest", game="gin")
    assert dates(3) == ["03-16 20:00", "04-02 15:00", "04-06 20:00"]
    assert nth(club, 4).row.attendances.count() == 1
    set_clock("2027-03-17T12:00")
    named = [(night.name, night.game) for night in Night.objects.order_by("number")]
    assert (
        named == [("Tuesdays", "gin")] * 2 + [("Good Friday", "gin")] + [("Tuesdays", "gin")] * 10
    )

    nth(club, 2).post("Org", "back-on/")
    assert dates(2) == ["03-16 20:00", "03-23 20:00"]


def test_changing_the_rest_leaves_the_earlier_nights_and_cannot_overtake_them():
    club = weekly()
    nth(club, 3).post("Org", "edit/", scope="rest", starts="2027-04-02T19:30", rounds=5)
    assert dates(4) == ["03-18 19:30", "03-25 19:30", "04-02 19:30", "04-09 19:30"]
    assert [nth(club, n).row.rounds for n in (2, 3, 12)] == [3, 5, 5]
    refused = nth(club, 3).post("Org", "edit/", scope="rest", starts="2027-03-24T19:30", rounds=1)
    assert "The night before this one is on Thursday 25 March" in refused.text
    assert (nth(club, 3).row.rounds, dates(3)[2]) == (5, "04-02 19:30")


def test_a_new_hour_in_february_does_not_lose_the_31st(set_clock):
    set_clock("2027-01-15T12:00")
    club = weekly(starts="2027-01-31T19:30", repeat="monthly_date")
    nth(club, 2).post("Org", "edit/", scope="rest", starts="2027-02-28T20:00")
    assert dates(4) == ["01-31 19:30", "02-28 20:00", "03-31 20:00", "04-30 20:00"]


@pytest.mark.slow
def test_changing_how_often_keeps_the_nights_that_still_fit():
    club = weekly("Ann")
    nth(club, 3).post("Ann", "join/")
    nth(club, 1).post("Org", "edit/", repeat="fortnightly")
    assert dates(3) == ["03-18 19:30", "04-01 19:30", "04-15 19:30"]
    assert len(dates()) == limits.DATES_AHEAD and not nth(club, 3).row.closed
    assert "Called off" not in club.text("Ann", "nights/")
    nth(club, 1).post("Org", "edit/", repeat="weekly")
    assert dates(3) == ["03-18 19:30", "03-25 19:30", "04-01 19:30"]
    assert len(dates()) == len(set(dates())) == limits.DATES_AHEAD
    assert "You are coming" in nth(club, 3).text("Ann")


@pytest.mark.slow
def test_a_distant_night_that_someone_is_coming_to_survives_a_change_to_weekly():
    club = weekly("Ann", repeat="monthly")
    nth(club, 6).post("Ann", "join/")
    nth(club, 1).post("Org", "edit/", repeat="weekly")
    assert (len(dates()), dates()[-1], nth(club, 6).row.closed) == (23, "08-19 19:30", False)


def test_a_series_is_stopped_after_any_night_and_can_be_taken_up_again(set_clock):
    club = weekly()
    nth(club, 2).post("Org", "edit/", repeat="never")
    set_clock("2027-03-18T19:00")
    nth(club, 1).post("Org", "edit/", scope="rest", starts="2027-03-18T21:00")
    assert dates() == ["03-18 21:00", "03-25 21:00"]
    assert "Every week" not in club.text("Org", "nights/")
    nth(club, 2).post("Org", "edit/", repeat="monthly_last")
    assert dates(4)[2:] == ["04-29 21:00", "05-27 21:00"]


def test_a_single_night_can_be_made_to_repeat_and_the_form_says_the_dates_back():
    club = weekly(repeat="never")
    page = club["Org"].get(f"{club.path}nights/1/edit/", {"repeat": "monthly"}).text
    assert "third Thursday" in page and "last Thursday" not in page
    assert "Thursday 15 April 2027, 19:30" in page and "Thursday 20 May" in page
    nth(club, 1).post("Org", "edit/", **fields_in(page))
    assert dates(3) == ["03-18 19:30", "04-15 19:30", "05-20 19:30"]
