"""Standings, ratings and head-to-head tables, on a small phone."""

from itertools import product

from django.urls import reverse
from playwright.sync_api import expect

from accounts.models import User
from games.engine.options import Length
from games.models import Rating
from tests.harness.browser import phone
from tests.harness.clubs import ClubDriver
from tests.harness.page_checks import CUT_OFF
from tests.harness.tables import TableDriver, person

NAMES = ["Margarethe Winterbottom", "Maximilian"]


def test_no_number_or_name_breaks_in_german_or_in_large_print(visitor):
    club = ClubDriver(*NAMES)
    night = club.night(*NAMES, seats=2)
    night.play_round()
    users = [person(name) for name in NAMES]
    TableDriver(users=users, length=Length(deals=1), rated=True, clock=60).play_match()
    Rating.objects.update(provisional=False)
    ann = visitor(users[0], device=phone(360, 640)).visit("/rules/")
    with ann.page.expect_navigation():
        ann.press(ann.button("Deutsch"))
    profile = reverse("profile", args=[NAMES[0]])
    pages, faults = [club.path + night.path, f"{club.path}season/", "/leaderboard/", profile], []
    for large, path in product((False, True), pages):
        User.objects.filter(pk=users[0].pk).update(preferences={"largePrint": large})
        expect(ann.visit(path).find("table").first).to_contain_text(NAMES[1])
        faults += [(path, large, fault) for fault in ann.page.evaluate(CUT_OFF)]
    assert faults == []
