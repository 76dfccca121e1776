"""Many tables play on two servers while one thing after another is killed.

The seed fixes the faults and their order; FAULT_SEED=n tries others.
"""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.engine.verdict import verify
from games.family.rummy.moves import parse_move
from tests.harness.records import read_record
from tests.harness.retrying_tables import RetryingTable
from tests.harness.server import wait_until
from tests.harness.two_servers import TwoServers
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.needs_programs

SEED = int(os.environ.get("FAULT_SEED", "1"))
TABLES = [
    {"people": 2, "rated": "on"},
    {"people": 2, "rated": "on"},
    {"people": 3},
    {"people": 2, "bots": ["easy"]},
    {"people": 1, "bots": ["medium"]},
    {"people": 1, "bots": ["easy", "easy"]},
]


def test_nothing_is_lost_or_done_twice(tmp_path):
    chance = random.Random(SEED)
    with TwoServers(tmp_path, RUMMY_RATE_LIMITS="off") as hosts:
        urls = [server.url for server in hosts.servers]
        tables = [RetryingTable(urls, random.Random(chance.random()), **each) for each in TABLES]
        play_through_faults(hosts, tables, chance)

        for table in tables:
            check_records(hosts, table)
        check_counted_once(hosts, tables)
        for server in hosts.servers:
            assert "Traceback" not in server.log, server.log


def play_through_faults(hosts, tables, chance):
    stopping = threading.Event()

    def let_play():
        def moves():
            for table in playing:
                if table.done():
                    table.result()
            return sum(len(table.acknowledged) for table in tables)

        enough = moves() + chance.randint(10, 30)
        wait_until(lambda: moves() >= enough, "play to go on", 120)

    with ThreadPoolExecutor(len(tables)) as threads:
        playing = [threads.submit(table.play_until, stopping) for table in tables]
        try:
            for part in chance.sample([*hosts.servers, hosts.redis, hosts.postgres], 4):
                let_play()
                with hosts.without(part):
                    if part is not hosts.postgres:
                        let_play()
                let_play()
                for page in chance.sample([page for table in tables for page in table.pages], 5):
                    page.drop_socket()
        finally:
            stopping.set()
        for table in playing:
            table.result()


def check_records(hosts, table):
    reader, events = Visitor(hosts.servers[0].url), {}
    for code in table.codes:
        record = read_record(reader.get(f"/t/{code}/record.json").content)
        assert verify(record).winners
        events[code] = ["the deal", *map(parse_move, record.deals[0].moves)]
        # Each version stands for one event, so a bot or a person who moved twice would show.
        stored = hosts.query("SELECT status, version FROM games_match WHERE code = %s", code)
        assert stored == [("finished", len(events[code]))]
    assert len({(code, version) for code, version, _ in table.acknowledged}) == len(
        table.acknowledged
    )
    for code, version, move in table.acknowledged:
        assert events[code][version] == parse_move(move)


def check_counted_once(hosts, tables):
    def seats_played(wanted):
        return sum(
            len(table.codes) * len(table.pages)
            for table, terms in zip(tables, TABLES, strict=True)
            if wanted(terms)
        )

    rated = seats_played(lambda terms: "rated" in terms)
    assert hosts.query("SELECT count(*) FROM games_ratingchange") == [(rated,)]
    assert hosts.query("SELECT sum(matches) FROM games_rating") == [(rated,)]
    assert hosts.query("SELECT sum(matches) FROM games_tally") == [(seats_played(bool),)]
