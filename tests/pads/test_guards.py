"""Who gets what from every route of a pad, and what two people at once can do to it."""

import logging
from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F
from django.test import Client

from pads.models import Pad
from rummy_site.logs import DiscreetFormatter
from tests.harness.pads import PadDriver, pad_fields, points_fields
from tests.harness.races import together
from tests.harness.routes import site_routes
from tests.harness.tables import client_for, person
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

# The method, and the answers for a stranger and for someone who is logged in. Both have the link.
ANSWERS = {
    "/pads/": ("get", 302, 200),
    "/pads/new/": ("get", 200, 200),
    "/pads/pads.csv": ("get", 302, 200),
    "/pads/pads.xlsx": ("get", 302, 200),
    "/pad/{code}/": ("get", 200, 200),
    "/pad/{code}/news/": ("get", 200, 200),
    "/pad/{code}/carry-on/": ("post", 403, 403),
    "/pad/{code}/dealer/": ("post", 403, 403),
    "/pad/{code}/deals/new/": ("post", 403, 403),
    "/pad/{code}/deals/{number}/": ("post", 403, 403),
    "/pad/{code}/deals/{number}/remove/": ("post", 403, 403),
    "/pad/{code}/delete/": ("post", 403, 403),
    "/pad/{code}/edit/": ("post", 403, 403),
    "/pad/{code}/end/": ("post", 403, 403),
}
FIELDS = {"key": 2, "was": "5 0", "seat": 0, **points_fields(1, 2), **pad_fields("Cat", "Dan")}


def test_the_link_lets_anyone_follow_and_nobody_change():
    assert sorted(ANSWERS) == sorted(each for each in site_routes() if each.startswith("/pad"))
    pad = PadDriver.start().enter((5, 0))
    before = list(Pad.objects.values())
    for asker, client in enumerate((Client(), client_for(person("Cat")))):
        for route, (method, *statuses) in ANSWERS.items():
            path = route.format(code=pad.row.code, number=1)
            assert getattr(client, method)(path, FIELDS).status_code == statuses[asker], route
        text = pad.by(client).text()
        assert "Ann Total 5" in text and "Save deal" not in text
    assert list(Pad.objects.values()) == before


def test_a_follower_is_sent_the_pad_only_when_it_has_changed():
    pad, follower = PadDriver.start(), Client()
    seen = {"seen": follower.get(pad.path).context["digest"]}
    assert follower.get(f"{pad.path}news/", seen).status_code == 204
    pad.enter((35, 0))
    assert "Ann Total 35" in text_of(follower.get(f"{pad.path}news/", seen).text)
    pad.post("delete/")
    assert follower.get(f"{pad.path}news/", seen)["HX-Refresh"] == "true"
    assert "no such score pad" in follower.get(pad.path).text


def test_a_private_site_starts_no_pad_for_a_stranger(settings):
    settings.RUMMY_SIGNUP = False
    assert Client().post("/pads/new/", pad_fields("Ann", "Ben")).url.startswith("/accounts/login/")
    assert not Pad.objects.exists()


def test_the_log_holds_no_pads_code():
    record = logging.makeLogRecord({"msg": "Failed: /pad/BCDFGHJKMNPQ/news/"})
    assert DiscreetFormatter().format(record) == "Failed: /pad/***/news/"


def test_a_double_tap_starts_one_pad_and_enters_one_deal():
    pad = PadDriver.start()
    assert PadDriver.start(client=pad.client).path == pad.path
    assert [pad.send(20, "", key=1).status_code for _ in range(2)] == [302, 302]
    assert "Deal 1 already had those points" in pad.text()
    PadDriver.start(client=pad.client).enter((1, 0))
    pad.enter((20, ""))
    assert pad.points == [(20, 0), (20, 0)]
    for _ in range(2):
        assert pad.post("deals/1/remove/", was="20 0").status_code == 302
    assert pad.points == [(20, 0)]


def test_the_second_to_enter_a_deal_sees_the_first_and_keeps_what_they_typed():
    pad = PadDriver.start().enter((20, 0))
    answer = pad.send("25", "", key=1)
    assert "Someone has just entered deal 1: Ann 20 · Ben 0" in text_of(answer.text)
    assert 'value="25"' in answer.text and 'name="key" value="2"' in answer.text
    assert pad.points == [(20, 0)]


def test_the_points_that_another_phone_has_just_entered_are_queried_once():
    pad = PadDriver.start(client=client_for(person("Ann"))).enter((20, 0))
    other = pad.by(client_for(person("Ann")))
    answer = other.send(20, 0)
    assert "just entered deal 1" in answer.text and 'name="checked"' in answer.text
    assert pad.points == [(20, 0)]
    other.post("deals/new/", key=2, checked="", **points_fields(20, 0))
    Pad.objects.update(changed_at=F("changed_at") - timedelta(minutes=3))
    assert pad.enter((20, 0)).points == [(20, 0)] * 3


def test_a_form_with_a_slip_in_it_is_still_for_the_deal_it_was_begun_for():
    pad = PadDriver.start().enter((20, 0))
    assert 'name="key" value="1"' in pad.send("2O", "", key=1).text


def test_a_change_made_from_an_old_page_overwrites_nothing():
    pad = PadDriver.start().enter((20, 0), (7, 0))
    pad.change(1, 30, 0)
    answer = pad.change(1, 40, 0, was="20 0")
    assert "just changed deal 1 to: Ann 30 · Ben 0" in text_of(answer.text)
    assert 'value="40"' in answer.text and 'value="30 0"' in answer.text
    assert pad.post("deals/1/remove/", was="20 0").status_code == 409
    pad.remove(1)
    assert pad.change(1, 40, 0, was="30 0").status_code == 404
    assert pad.points == [(7, 0)]


@pytest.mark.django_db(transaction=True)
def test_of_many_who_enter_one_deal_at_once_one_is_stored():
    ann = person("Ann")
    pad = PadDriver.start(client=client_for(ann))
    phones = [pad.by(client_for(ann)) for _ in range(4)]
    answers = together(*(partial(each.send, n, 0, key=1) for n, each in enumerate(phones, 1)))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 200, 200, 302]
    assert pad.points == [(statuses.index(302) + 1, 0)]
