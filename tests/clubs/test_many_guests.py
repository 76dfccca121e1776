"""A large club in one hall, on one address."""

import pytest
from django.test import Client

from tests.harness.clubs import ClubDriver

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_two_hundred_guests_on_one_address_get_in_despite_their_typing():
    club, hall = ClubDriver(), Client()
    for number in range(200):
        hall.cookies.clear()
        assert hall.get("/c/WRONGONE/news/").status_code == 404
        assert hall.post(f"{club.path}join/", {"name": f"Guest {number}"}).status_code == 302
    assert "201 members" in club.text("Org")
    assert Client().post("/tables/computer/").status_code == 302
