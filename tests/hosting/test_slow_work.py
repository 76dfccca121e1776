"""Play goes on while every kind of slow work is held up, on one real server."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta

import httpx
import psutil
import pytest
from django.conf import settings
from django.utils import timezone

from accounts.request_queues import QUEUES
from games.engine.options import Length
from games.services.changes import changing_table, update_match
from rummy_site.server.request_queues import queue_for
from tests.harness.server import ROOT, Server, wait_until
from tests.harness.tables import TableDriver
from tests.harness.visitor import PASSWORD, Visitor

WITH_HELD_WORK = (sys.executable, "-m", "tests.harness.held_work")
# More than any queue takes.
CROWD = 6


@pytest.mark.parametrize(
    ("method", "path", "queue"),
    [
        ("POST", "/t/KTM482/move/", "play"),
        ("GET", "/t/KTM482/poll/", "play"),
        ("GET", "/t/KTM482/", "tables"),
        ("POST", "/t/KTM482/hint/", "hints"),
        ("POST", "/t/KTM482/review/", "reviews"),
        ("GET", "/t/KTM482/replay/", "pages"),
        ("GET", "/t/KTM482/record.json", "pages"),
        ("POST", "/accounts/login/", "passwords"),
        ("POST", "/admin/login/", "passwords"),
        ("GET", "/accounts/login/", "pages"),
        ("POST", "/accounts/logout/", "pages"),
        ("GET", "/nowhere/", "pages"),
    ],
)
def test_each_request_has_its_queue(method, path, queue):
    assert queue_for(method, path) == queue


def test_the_queues_are_documented():
    manual = (ROOT / "docs" / "hosting" / "limits.md").read_text(encoding="utf-8").lower()
    for queue, places in QUEUES.items():
        assert f"| {queue} | {places} |" in manual


@pytest.fixture
def server(database_url, tmp_path):
    environment = {"DATABASE_URL": database_url, "RUMMY_SECRET_KEY": settings.SECRET_KEY}
    with Server(tmp_path / "data", command=WITH_HELD_WORK, **environment) as running:
        (running.data / "held").touch()
        yield running


def held(server):
    return (server.data / "held").read_text().splitlines()


def thinkers(server):
    return [int(name.split()[1]) for name in held(server) if name.startswith("thinker")]


def run_out_the_clock(game):
    with changing_table(game.code, timezone.now()) as table:
        update_match(table, deadline=timezone.now() - timedelta(seconds=1))


def test_play_goes_on_and_the_server_stops_while_slow_work_is_held(server):
    finished = TableDriver(length=Length(deals=1)).win_deal()
    posted, timed, between = (
        TableDriver().rig(),
        TableDriver(clock=120).rig(),
        TableDriver(clock=120),
    )
    ann = Visitor(server.url).log_in("Ann")
    (server.data / "held").write_text("")
    (server.data / "hold").touch()
    TableDriver(1, bots=["easy"]).rig().pass_turn()
    wait_until(lambda: thinkers(server), "the bot to be stuck")

    def log_in():
        return Visitor(server.url).post("/accounts/login/", username="Ben", password=PASSWORD)

    with ThreadPoolExecutor(4 * CROWD) as pool, ExitStack() as stack:
        stack.callback(server.kill)
        # These never end, so each must be streamed, and must have left its queue for the next.
        downloads = [
            stack.enter_context(ann.http.stream("GET", f"{server.url}/history/{name}"))
            for name in ["records.zip", "results.csv"] * (CROWD // 2)
        ]
        bodies = [download.iter_raw() for download in downloads]
        assert [next(body)[:2] for body in bodies] == [b"PK", b"\xef\xbb"] * (CROWD // 2)

        log_ins = [pool.submit(log_in) for _ in range(CROWD)]
        wait_until(lambda: "password" in held(server), "a log-in to be held")
        slow = [
            pool.submit(request, path)
            for request, path in [
                (ann.get, "/history/"),
                (ann.post, f"{posted.path}hint/"),
                (ann.post, f"{finished.path}review/"),
            ]
            for _ in range(CROWD)
        ]
        wait_until(lambda: held(server).count("page") == QUEUES["pages"], "pages to be held")
        wait_until(lambda: len(thinkers(server)) == 2, "a review to be held")

        assert ann.get(posted.path).status_code == 200
        version = ann.screen(posted.code).version
        assert ann.post(f"{posted.path}move/", move="draw", version=version).status_code == 200
        run_out_the_clock(timed)
        run_out_the_clock(between)
        wait_until(lambda: timed.table.on_turn.position == 1, "the turn to be finished")
        wait_until(lambda: between.table.live, "the next deal")
        assert not any(request.done() for request in [*log_ins, *slow])

        for download in downloads[1:]:
            download.close()
        wait_until(lambda: held(server).count("end of download") == CROWD - 1, "downloads to stop")

        frozen = [psutil.Process(pid) for pid in thinkers(server)]
        for process in frozen:
            process.suspend()
            stack.callback(lambda process=process: process.is_running() and process.kill())
        (server.data / "hold").unlink()
        assert server.stop() == 0
        assert not any(process.is_running() for process in frozen)
        with pytest.raises(httpx.TransportError):
            list(bodies[0])
    assert "Traceback" not in server.log, server.log
