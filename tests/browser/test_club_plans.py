"""An organiser plans a weekly night on a phone and moves one, and a member elsewhere is told."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Night
from tests.harness.browser import DESKTOP, phone
from tests.harness.clubs import ClubDriver
from tests.harness.page_checks import access_faults
from tests.harness.tables import person

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

IN_TOKYO = phone(360, 640) | {"timezone_id": "Asia/Tokyo"}


def test_a_weekly_night_is_planned_moved_and_skipped(visitor):
    club, day = ClubDriver("Ann"), (timezone.now() + timedelta(days=3)).date()
    org = visitor(person("Org"), device=IN_TOKYO).visit(f"{club.path}nights/new/")
    starts = org.page.get_by_label("Starts")
    starts.press_sequentially("12")
    org.press(org.button("Plan the night"))
    expect(starts).to_be_focused()

    starts.fill(f"{day}T19:30")
    org.page.get_by_label(f"Every week, on {day:%A}").check()
    expect(org.find("#later-dates li")).to_have_count(3)
    assert not Night.objects.exists() and not list(access_faults(org))
    org.press(org.button("Plan the night"))
    expect(org.find("#stage-heading")).to_contain_text(re.compile(r"7:30\sPM"))

    club["Ann"].post(f"{club.path}nights/1/join/")
    ann = visitor(person("Ann"), device=DESKTOP | {"timezone_id": "Asia/Kolkata"}).visit("/")
    org.press(org.link("Change or move"))
    expect(starts).to_have_value(f"{day}T19:30")
    starts.fill(f"{day}T20:30")
    org.press(org.button("Save"))
    told = ann.find(".night-news")
    expect(told).to_contain_text(re.compile(r"Moved.*5:00\sPM.*It was.*4:00\sPM", re.S))
    ann.press(ann.button("Got it"))
    expect(told).to_have_count(0)

    org.press(org.link("Nights"))
    org.page.wait_for_url("**/nights/")
    org.press(org.button("Skip").nth(1))
    org.press(org.button("Yes"))
    expect(org.button("Put it back on")).to_be_visible()
    org.page.wait_for_load_state()
    assert Night.objects.get(closed=True).number == 2 and not list(access_faults(org))


def test_a_night_with_no_zone_is_edited_in_the_readers(visitor):
    club, day = ClubDriver(), (timezone.now() + timedelta(days=3)).date()
    night = club.night(starts=f"{day}T10:00")
    org = visitor(person("Org"), device=IN_TOKYO).visit(f"{club.path}{night.path}edit/")
    expect(org.page.get_by_label("Starts")).to_have_value(f"{day}T19:00")
    org.press(org.button("Save"))
    expect(org.find("#stage-heading")).to_be_visible()
    assert (night.row.starts_at.hour, night.row.zone) == (10, "Asia/Tokyo")
