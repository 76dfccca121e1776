"""The dates of a repeating night, and the ways in which a start can be typed."""

from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from clubs import repeats
from clubs.forms.start import StartField
from clubs.presenters.dates import repeat_in_words
from clubs.repeats import Repeat

BERLIN = ZoneInfo("Europe/Berlin")


def local(text, zone=BERLIN):
    return datetime.fromisoformat(text).replace(tzinfo=zone)


def next_three(first, repeat):
    later = islice(repeats.starts(first, Repeat(repeat)), 1, 4)
    return [start.astimezone(first.tzinfo) for start in later]


@pytest.mark.parametrize(
    ("first", "repeat", "words", "then"),
    [
        ("2027-03-18", "weekly", "Every week, on Thursday", "2027-03-25 2027-04-01 2027-04-08"),
        ("2027-10-14", "fortnightly", "two weeks", "2027-10-28 2027-11-11 2027-11-25"),
        ("2027-11-09", "monthly", "second Tuesday", "2027-12-14 2028-01-11 2028-02-08"),
        ("2027-02-23", "monthly", "fourth Tuesday", "2027-03-23 2027-04-27 2027-05-25"),
        ("2027-02-23", "monthly_last", "last Tuesday", "2027-03-30 2027-04-27 2027-05-25"),
        ("2027-03-30", "monthly", "last Tuesday", "2027-04-27 2027-05-25 2027-06-29"),
        ("2027-01-31", "monthly_date", "shorter month", "2027-02-28 2027-03-31 2027-04-30"),
        ("2027-12-30", "monthly_date", "day 30", "2028-01-30 2028-02-29 2028-03-30"),
    ],
)
def test_a_series_keeps_its_day_and_its_local_hour(first, repeat, words, then):
    start = local(f"{first}T19:30")
    assert next_three(start, repeat) == [local(f"{day}T19:30") for day in then.split()]
    assert words in repeat_in_words(Repeat(repeat), start)


def test_an_hour_that_the_clocks_skip_moves_only_that_night():
    later = next_three(local("2027-03-21T02:30"), "weekly")
    assert [f"{start:%H:%M}" for start in later] == ["03:30", "02:30", "02:30"]


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-25T19:30",
        " 2027-03-25  19:30:00 ",
        "2027-03-25T18:30Z",
        "2027-03-25T13:30:00-05:00",
        "2027/3/25 7:30pm",
        "25.3.2027 19.30",
        "25. 3. 2027, 19:30 Uhr",
        "25/03/2027 19:30",
        "25/03/27 19h30",
        "3/25/2027 7:30 PM",
        "25 Mar 2027 19:30",
        "Thursday, March 25th, 2027 at 7:30 p.m.",
        "25. März 2027 um 19:30",
        "jueves, 25 de marzo de 2027 a las 19:30",
    ],
)
def test_a_start_is_read_as_people_write_it(typed):
    assert StartField(BERLIN).clean(typed) == local("2027-03-25T19:30")


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "3.4.2027 7pm", "2027-04-03T19:00"),
        ("en", "4/4/2027 12am", "2027-04-04T00:00"),
        ("en", "4/4/2027 12pm", "2027-04-04T12:00"),
        ("es", "3/4/2027 19:00", "2027-04-03T19:00"),
        ("de", "03/04/2027 19 Uhr", "2027-04-03T19:00"),
    ],
)
def test_the_day_comes_first_wherever_nobody_writes_it_second(language, typed, meant):
    with translation.override(language):
        assert StartField(BERLIN).clean(typed) == local(meant)


def test_an_hour_that_comes_twice_is_the_earlier():
    start = StartField(BERLIN).clean("2027-10-31T02:30")
    assert start == datetime.fromisoformat("2027-10-31T00:30Z")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("03/04/2027 19:30", "That could be 4 March or 3 April."),
        ("2027-03-25", "Add the time of day"),
        ("25.3.2027", "Add the time of day"),
        ("2027-02-30T19:30", "no such date"),
        ("0001-01-01T00:00", "has passed"),
        ("9999-12-31T23:59-12:00", "a year ahead"),
        ("2027-03-25T25:00", "no such time"),
        ("2027-03-28T02:30", "The clocks go forward"),
        ("25.3.2027 7", "like this"),
        ("25.3. 19:30", "like this"),
        ("25 Smarch 2027 19:30", "like this"),
        ("soon\0", "like this"),
    ],
)
def test_a_start_that_is_unclear_is_not_guessed_at(typed, told):
    with pytest.raises(ValidationError, match=told):
        StartField(BERLIN).clean(typed)
