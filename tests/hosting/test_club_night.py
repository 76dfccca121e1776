"""A club night across two servers on PostgreSQL and Redis, with mail through real SMTP."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import UTC, datetime, timedelta
from itertools import cycle

import pytest

from tests.harness.certificates import self_signed
from tests.harness.clubs import counted_from, standings_in
from tests.harness.mail import mail_server, settings_for
from tests.harness.play_by_hints import play_deal
from tests.harness.server import wait_until
from tests.harness.two_servers import TwoServers
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.needs_programs

SITE = "http://cards.example"


@pytest.fixture
def hosted(tmp_path):
    """The two servers, and the mail server's inbox."""
    certificate = self_signed(tmp_path)
    with mail_server(certificate, starttls=True) as (port, inbox):
        settings = settings_for("smtp+tls", port, certificate)
        with TwoServers(tmp_path, RUMMY_URL=SITE, RUMMY_RATE_LIMITS="off", **settings) as hosts:
            yield hosts, inbox
            for server in hosts.servers:
                assert server.stop() == 0
                assert "Traceback" not in server.log, server.log


def subscriber(url, name):
    person = Visitor(url).sign_up(name)
    fields = {"username": name, "email": f"{name.lower()}@example.org", "wants_notices": "on"}
    assert person.post("/accounts/", **fields).status_code == 302
    return person


def plan(organiser, club_path, name, coming, **ahead):
    starts = f"{datetime.now(UTC) + timedelta(**ahead):%Y-%m-%dT%H:%M}"
    terms = {"game": "gin", "length": "deals", "deals": 1, "clock": 120, "rounds": 2}
    path = organiser.post(f"{club_path}nights/new/", name=name, starts=starts, **terms).headers[
        "Location"
    ]
    for person in coming:
        assert person.post(f"{path}join/").status_code == 302
    return path


def post_to_both(hosts, person, path, **fields):
    """As from two tabs at once, one on each server."""
    tabs = [copy(person) for _ in hosts.servers]
    for tab, server in zip(tabs, hosts.servers, strict=True):
        tab.url = server.url
    with ThreadPoolExecutor() as threads:
        assert {a.status_code for a in threads.map(lambda t: t.post(path, **fields), tabs)} == {302}


def tables_of(people, night):
    tables = {}
    for person in people:
        [code] = re.findall(r'/t/(\w+)/"\s+data-my-table', person.get(f"{night}news/").text)
        tables.setdefault(code, []).append(person)
    return tables


def test_a_night_is_played_to_its_end_with_one_email_for_each_occasion(hosted):
    hosts, inbox = hosted
    urls = cycle(server.url for server in hosts.servers)
    ann, ben, cat = (subscriber(next(urls), name) for name in ("Ann", "Ben", "Cat"))
    gus = Visitor(next(urls))
    people = [ann, ben, cat, gus]
    path = ann.post("/clubs/new/", name="Ours").headers["Location"]
    for person in people[1:]:
        assert person.post(f"{path}join/", name="Gus").status_code == 302

    later = plan(ann, path, "Next week", [ann, ben, gus], days=7)
    post_to_both(hosts, ann, f"{later}end/")
    night = plan(ann, path, "Tonight", people, minutes=20)
    # Each server looks for reminders as it starts, so both find this night, and neither twice.
    for server in hosts.servers:
        wait_until(
            lambda: not hosts.query("SELECT 1 FROM accounts_notice WHERE is_waiting"), "mail"
        )
        assert server.stop() == 0
        server.start()
        wait_until(lambda: len(inbox) >= 4, "the emails", 60)

    codes = []
    for number in (1, 2):
        post_to_both(hosts, ann, f"{night}start/", round=number)
        tables = tables_of(people, night)
        assert [len(pair) for pair in tables.values()] == [2, 2]
        with ThreadPoolExecutor() as threads:
            list(threads.map(play_deal, tables.values(), tables))
        codes += tables

    counted = counted_from(ann.get(f"/t/{code}/record.json").content for code in codes)
    assert sorted(counted) == ["Ann", "Ben", "Cat", "Gus"]
    for person, page in ((ann, night), (ben, night), (gus, f"{path}seasons/1/")):
        assert standings_in(person.get(f"{page}standings.csv").text) == counted
    assert hosts.query("SELECT count(*) FROM clubs_clubtable") == [(4,)]

    assert not hosts.query("SELECT 1 FROM accounts_notice WHERE is_waiting")
    assert Counter((each["To"].split("@")[0], each["Subject"]) for each in inbox) == {
        ("ben", "Next week is called off"): 1,
        **{(name, "Tonight starts soon"): 1 for name in ("ann", "ben", "cat")},
    }
    assert all(f"{SITE}{path}nights/" in each.get_content() for each in inbox)
