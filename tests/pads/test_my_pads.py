"""A pad stays with whoever keeps it."""

import csv
import io
import re
from datetime import timedelta

import openpyxl
import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.services import upkeep
from pads.models import Pad
from tests.harness.pads import PadDriver
from tests.harness.records import read
from tests.harness.tables import client_for, person
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db


def test_the_lobby_has_it_until_it_is_over_and_my_games_for_good():
    pad = PadDriver.start(game="gin").enter((30, 0))
    assert pad.path in pad.client.get("/").text
    pad.enter((80, 0))
    assert pad.path not in pad.client.get("/").text
    for path in ("/history/", "/pads/"):
        text = text_of(pad.client.get(path).text)
        assert "Gin · Ann wins the match Ann 110 · Ben 0" in text
        assert "No finished games" not in text
    assert pad.path not in client_for(person("Ann")).get("/pads/").text


def sign_up(client):
    fields = {"username": "Gran", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", fields).status_code == 302
    return client_for(User.objects.get(username="Gran"))


def log_in(client):
    gran = person("Gran")
    client.post("/accounts/login/", {"username": "Gran", "password": PASSWORD})
    return client_for(gran)


def move(client):
    link = re.search(r'readonly\s+value="([^"]+)"', client.get("/reclaim/").text)[1]
    tablet = Client()
    assert tablet.post(link).status_code == 302
    return tablet


@pytest.mark.parametrize("way", [sign_up, log_in, move])
def test_it_follows_a_guest_to_their_other_device(way):
    pad = PadDriver.start()
    elsewhere = way(pad.client)
    assert pad.path in elsewhere.get("/history/").text
    assert pad.by(elsewhere).enter((5, 0)).points == [(5, 0)]


def test_clearing_up_keeps_a_guest_who_has_only_a_pad():
    pad = PadDriver.start().enter((5, 0))
    upkeep.clear_up(now=timezone.now() + timedelta(days=30))
    assert pad.enter((6, 0)).row.totals == (11, 0)


def test_it_goes_with_its_keeper():
    pad, other = PadDriver.start(), PadDriver.start()
    pad.client.post("/accounts/delete/")
    assert list(Pad.objects.all()) == [other.row]


@pytest.mark.django_db(transaction=True)
def test_every_deal_downloads_and_a_name_stays_text():
    pad = PadDriver.start("=Ann", "Ben", "Cat", "Dan", game="canasta")
    pad.enter((1250, -40), (4000, 15))
    text = read(pad.client.get("/pads/pads.csv")).decode("utf-8-sig")
    columns = ("deal", "players", "points", "total", "place")
    assert [[row[name] for name in columns] for row in csv.DictReader(io.StringIO(text))] == [
        ["1", "'=Ann, Cat", "1250", "1250", ""],
        ["1", "Ben, Dan", "-40", "-40", ""],
        ["2", "'=Ann, Cat", "4000", "5250", "1"],
        ["2", "Ben, Dan", "15", "-25", "2"],
    ]
    workbook = openpyxl.load_workbook(io.BytesIO(read(pad.client.get("/pads/pads.xlsx"))))
    assert list(workbook.active.values)[3][2:] == ("Canasta", 2, "=Ann, Cat", 4000, 5250, 1)


def test_the_owner_sees_a_pad_in_the_admin_and_deletes_it(admin_client):
    page = f"/admin/pads/pad/{PadDriver.start().row.pk}/"
    assert "Ben" in admin_client.get("/admin/pads/pad/").text
    assert admin_client.get(f"{page}change/").status_code == 200
    admin_client.post(f"{page}delete/", {"post": "yes"})
    assert not Pad.objects.exists()
