"""A club's night, from founding the club to its standings, as its people would have it."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Match
from tests.harness.browser import DESKTOP, phone
from tests.harness.clubs import ClubTableDriver, counted_from, standings_in
from tests.harness.page_checks import access_faults
from tests.harness.tables import easy_move, person

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

ACCOUNTS, GUESTS = ("Ben", "Cat", "Dev", "Eve"), ("Fay", "Gus", "Hal")


def use(member, target):
    """It may be on a page that is still loading."""
    expect(target).to_be_visible()
    member.press(target)


def play_out(games, people):
    """Each deal's first turn and last move are made by hand.

    The pages learn of the moves between all at once. Drawing each takes eight pages minutes.
    """

    def on_turn(table):
        people[table.on_turn.name].sees_version(table.version)
        return people[table.on_turn.name]

    for game in games:
        while (table := game.table).live.state.turn_number == 1:
            mover = on_turn(table)
            mover.play(mover.next_move())
    for game in games:
        game.now = timezone.now()
        while not (table := game.table).live.after(move := easy_move(table)).state.outcome:
            game.move(move)
    for game in games:
        on_turn(game.table).play(easy_move(game.table))


def test_an_organiser_and_seven_members_finish_a_night_of_three_rounds(visitor):
    ann = visitor(person("Ann"), device=DESKTOP | {"timezone_id": "Asia/Tokyo"}).never_confirms()
    ann.visit("/").link("Start a club").click()
    ann.page.get_by_label("The club’s name").fill("Thursday Club")
    ann.button("Start the club").click()
    ann.button("Bring people in").click()
    link = ann.page.get_by_label("The club’s link").input_value()
    ann.button("Close").click()

    ann.link("Plan a night").click()
    ann.page.wait_for_load_state()
    ann.page.get_by_label("Gin", exact=True).check()
    expect(ann.find("#house-rules")).to_contain_text("Big gin")
    ann.page.get_by_label("Starts").fill(f"{(timezone.now() + timedelta(days=2)).date()}T19:30")
    ann.page.get_by_label("A number of deals").check()
    ann.page.get_by_label("Number of deals", exact=True).fill("1")
    ann.page.get_by_text("Clock, hints and chat").click()
    ann.page.get_by_label("2-minute turns").check()
    ann.button("Plan the night").click()
    night = ann.page.url
    expect(ann.find("#stage-heading")).to_contain_text(re.compile(r"7:30\sPM"))

    people = {"Ann": ann} | {name: visitor(person(name)) for name in ACCOUNTS}
    in_india = phone(360, 640) | {"timezone_id": "Asia/Kolkata"}
    people |= {name: visitor(device=in_india) for name in GUESTS}
    for name, member in people.items():
        if member is not ann:
            member.never_confirms().visit(link)
            if name in GUESTS:
                member.page.get_by_label("Your name").fill(name)
            use(member, member.button("Join the club"))
        use(member, member.button("I’m coming"))
        expect(member.button("I can’t come")).to_be_visible()
        if name in ACCOUNTS:
            member.visit("/rules/")  # They come back for the night. The rest wait on the page.
    hal = people["Hal"]
    expect(hal.find("#stage-heading")).to_contain_text(re.compile(r"4:00\sPM"))
    expect(ann.find(".coming li")).to_have_count(8)

    for number in (1, 2, 3):
        ann.button(f"Start round {number}").dblclick()
        if number == 1:
            expect(ann.find("#start-dialog")).to_contain_text(
                re.compile(r"planned for.*7:30\sPM", re.S)
            )
            assert not Match.objects.exists()
            use(ann, ann.button("Start anyway"))
            expect(ann.find("#start-dialog")).to_be_hidden()
            for name in ACCOUNTS:
                people[name].visit(night)
            expect(hal.find("[data-my-table]")).to_be_in_viewport()
        # After the first round, all but Ann are led on from the table that they finished at.
        for member in people.values():
            use(member, member.find("[data-my-table]"))
        for member in people.values():
            member.page.wait_for_selector('#table[data-flags~="live"]', state="attached")
        codes = Counter(member.page.url.split("/")[-2] for member in people.values())
        assert list(codes.values()) == [2] * 4
        if number == 3:
            ann.visit(night).button("Call last deal").click()
            use(ann, ann.button("Yes"))
            expect(ann.find(".round")).to_contain_text("Last deal")
            ann.link("Go to my table").click()
        play_out([ClubTableDriver(code) for code in codes], people)
        ann.link("Back to Thursday Club").click()

    expect(ann.find("#stage-heading")).to_contain_text("the night")
    codes = Match.objects.values_list("code", flat=True)
    records = [ann.context.request.get(f"/t/{code}/record.json").body() for code in codes]
    counted = counted_from(records)
    assert (len(records), sorted(counted)) == (12, list(people))
    assert standings_in(ann.context.request.get(f"{night}standings.csv").text()) == counted

    use(hal, hal.link("Back to Thursday Club"))
    rows = hal.find("#standings tbody tr")
    expect(rows).to_have_count(8)
    shown = []
    for row in rows.all_inner_texts():
        _, name, *_, points, margin = row.replace("You", "Hal").replace("−", "-").split()
        shown.append((float(points), int(margin)))
        assert shown[-1] == (round(counted[name][0], 2), counted[name][1])
    assert shown == sorted(shown, reverse=True)
    assert not list(access_faults(hal))
