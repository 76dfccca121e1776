"""Start asks first when it looks like a slip."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.harness.clubs import ClubDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

PLAYERS = ("Zeno", "Émile", "Berta", "Org")


def planned(*, offline=(), **ahead):
    club = ClubDriver(*PLAYERS[:3])
    starts = f"{timezone.now() + timedelta(**ahead):%Y-%m-%dT%H:%M}"
    night = club.night(*PLAYERS, starts=starts, seats=4)
    club.row.members.filter(user__username__in=offline).update(seen_at=None)
    return night


def tap_start(night, number=1):
    assert f'hx-post="{night.club.path}{night.path}start/?ask"' in (
        night.club["Org"].get(night.club.path + night.path).text
    )
    return text_of(night.post("Org", "start/?ask", round=number).text)


def test_eight_days_early_it_asks_and_says_who_is_missing():
    night = planned(days=8, offline=["Zeno"])
    question = tap_start(night)
    assert "The night is planned for" in question and "1 of 4 is not online: Zeno" in question
    assert not night.matches()
    night.post("Org", "start/", round=1)
    assert night.matches()
    assert night.post("Org", "start/?ask", round=1).status_code == 302


def test_on_time_with_most_people_offline_it_asks():
    night = planned(minutes=5, offline=PLAYERS[:3])
    question = tap_start(night)
    assert "3 of 4 are not online: Berta Émile Zeno" in question and "planned" not in question
    assert not night.matches()


def test_on_time_with_most_people_there_it_starts():
    night = planned(minutes=5, offline=["Zeno"])
    assert tap_start(night) == "" and night.matches()


def test_a_later_round_asks_only_about_who_is_missing():
    night = planned(days=8)
    night.play_round()
    assert tap_start(night, 2) == ""
    night.games()[0].play_match()
    night.club.row.members.filter(organiser=False).update(seen_at=None)
    assert "Start round 3 now?" in tap_start(night, 3)


def test_a_script_is_never_asked_and_a_member_never_answered():
    night = planned(days=8, offline=PLAYERS[:3])
    assert night.post("Zeno", "start/?ask", round=1).status_code == 403
    assert night.post("Org", "start/").status_code == 302 and night.matches()
