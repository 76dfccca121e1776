"""A new organiser, on a phone, plans a weekly night, moves it, runs it and mends a score."""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from clubs.models import Night
from games.models import Match, Rating
from tests.harness.browser import ignore_lost_connections, phone
from tests.harness.clubs import ClubTableDriver, counted_from, standings_in
from tests.harness.tables import person
from tests.harness.visitor import Visitor

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

ZONE = ZoneInfo("Europe/Berlin")
WITH_PHONES = ("Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal")
WITHOUT = ("Xia", "Yul", "Zoe")
# The cards left in each hand at the table with real cards, and what that is worth at a club.
ON_PAPER = {
    1: [(25, 2 / 3, -25), (0, 1, 25), (31, 1 / 3, -31), (40, 0, -40)],
    2: [(0, 1, 7), (12, 1 / 6, -12), (7, 2 / 3, -7), (12, 1 / 6, -12)],
}


def evening(days_ahead):
    ahead = datetime.now(ZONE) + timedelta(days=days_ahead)
    return ahead.replace(hour=19, minute=30, second=0, microsecond=0)


def plan_and_move(ann):
    first = evening(2)
    moved = first + timedelta(days=1)
    ann.press(ann.link("Plan a night"))
    ann.page.wait_for_load_state()
    ann.page.get_by_label("Starts").fill(f"{first:%Y-%m-%dT%H:%M}")
    expect(ann.find("#repeat")).to_contain_text(f"{first:%A}")
    ann.find("[name=repeat][value=weekly]").check()
    ann.find("[name=rounds]").select_option("2")
    ann.page.get_by_label("A number of deals").check()
    ann.page.get_by_label("Number of deals", exact=True).fill("1")
    ann.press(ann.button("Plan the night"))
    ann.press(ann.link("Change or move"))
    ann.page.wait_for_load_state()
    ann.page.get_by_label("Only this night").check()
    ann.page.get_by_label("Starts").fill(f"{moved:%Y-%m-%dT%H:%M}")
    ann.press(ann.button("Save"))
    expect(ann.find("#stage-heading")).to_contain_text(f"{moved:%a, %b} {moved.day}")
    starts = list(Night.objects.order_by("starts_at").values_list("starts_at", flat=True))
    assert starts[:3] == [moved, first + timedelta(days=7), first + timedelta(days=14)]


def work_the_door(ann):
    ann.press(ann.link("Door"))
    for name in WITHOUT:
        ann.page.get_by_label("Find a member").fill(name)
        ann.press(ann.button("Add"))
        expect(ann.find(f'[data-name="{name}"] [name=here]')).to_be_checked()
    for name in ("Ann", *WITH_PHONES):
        ann.press(f'[data-name="{name}"] [name=here]')
    expect(ann.find("#here-count")).to_have_text("Ticked in: 11")


def start_round(ann, number):
    """Starts it from the seating, plays the tables on screens, and returns who has real cards."""
    ann.press(ann.link("Seating"))
    expect(ann.find(".seating section")).to_have_count(3)
    expect(ann.find(".seating :checked")).to_have_count(1)
    names = ann.find(".seating section:has(:checked) bdi").all_inner_texts()
    assert set(WITHOUT) < set(names)
    ann.press(ann.button(f"Start round {number}"))
    expect(ann.button("Start anyway")).to_be_visible()
    ann.press(ann.button("Start anyway"))
    expect(ann.find("main > .notice")).to_have_text(f"Round {number} has started.")
    for match in Match.objects.filter(round_number=number):
        ClubTableDriver(match.code).play_match()
    return names


def type_points(ann, points):
    for name, typed in points.items():
        ann.page.get_by_role("textbox", name=name).fill(str(typed))


def test_the_season_equals_a_count_by_hand_also_after_a_restart(visitor, site):
    ann = visitor(person("Ann"), device=phone(360, 640) | {"timezone_id": ZONE.key})
    ann.visit("/clubs/").press(ann.link("Start a club"))
    ann.page.get_by_label("The club’s name").fill("Thursday Club")
    ann.press(ann.button("Start the club"))
    ann.page.wait_for_url(re.compile("/c/"))
    club = ann.page.url.removeprefix(site.url)
    members = {name: Visitor(site.url) for name in WITH_PHONES}
    for name, member in members.items():
        assert member.post(f"{club}join/", name=name).status_code == 302
    plan_and_move(ann)
    night = ann.page.url
    work_the_door(ann)

    by_hand, tables = defaultdict(lambda: [0, 0]), {}
    for number, sheet in ON_PAPER.items():
        # An organiser is asked before starting while most are offline.
        Night.objects.get(number=1).club.members.update(seen_at=None)
        tables[number] = names = start_round(ann, number)
        typed = {name: total for name, (total, *_) in zip(names, sheet, strict=True)}
        ann.press(ann.find('a[href^="/pad/"]').first)
        type_points(ann, typed | ({names[0]: 52} if number == 1 else {}))
        ann.press("#save-deal")
        ann.press(ann.link("Back to the night"))
        for name, (_total, points, margin) in zip(names, sheet, strict=True):
            by_hand[name][0] += points
            by_hand[name][1] += margin

    ben = members["Ben"]
    records = [ben.get(f"/t/{each.code}/record.json").content for each in Match.objects.all()]
    for name, (points, margin) in counted_from(records).items():
        by_hand[name][0] += points
        by_hand[name][1] += margin
    expected = {name: pytest.approx(tuple(score), abs=1e-3) for name, score in by_hand.items()}

    def season():
        return standings_in(ben.get(f"{club}seasons/1/standings.csv").text)

    assert (len(expected), len(records)) == (11, 4) and season() != expected
    ann.visit(night).press(ann.link("Results and corrections"))
    ann.press(ann.link("Round 1"))
    ann.page.wait_for_url(re.compile("/rounds/1/"))
    ann.press(ann.page.get_by_role("link", name=re.compile("Correct.*Table 1")))
    type_points(ann, {tables[1][0]: 25})
    ann.press(ann.button("Save the correction"))
    expect(ann.find("#changes")).to_contain_text("Ann")
    assert season() == expected and not Rating.objects.exists()

    site.kill()
    site.start()
    assert season() == expected
    ann.visit(club).press(ann.link("Season"))
    for name in (*WITH_PHONES, *WITHOUT):
        expect(ann.find(".club-standings").first).to_contain_text(name)
    ignore_lost_connections(ann)
