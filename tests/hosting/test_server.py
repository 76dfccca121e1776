"""One `rummy serve` on SQLite, with no settings."""

import signal
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlencode

import httpx
import psutil
import pytest
from django.templatetags.static import static
from websockets.exceptions import ConnectionClosed

from tests.harness.command import rummy
from tests.harness.live_matches import LiveMatch, member
from tests.harness.play_by_hints import play_deal
from tests.harness.server import Server, free_port, wait_until
from tests.harness.visitor import Visitor

MEGABYTE = 1024 * 1024
UPGRADE = (
    "GET /ws/t/{code}/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert "Traceback" not in running.log, running.log


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=20)


def resident(server):
    return psutil.Process(server.process.pid).memory_info().rss


def test_a_busy_port_is_a_failure_with_a_reason(server, data):
    refused = rummy("serve", "--port", server.port, "--data", data)
    assert refused.returncode == 1
    assert f"cannot listen on 127.0.0.1 port {server.port}" in refused.stderr
    assert "Traceback" not in refused.stderr


@pytest.mark.parametrize("with_redis", [False, True])
def test_a_second_server_cannot_join_one_that_has_no_redis(server, with_redis):
    redis_url = f"redis://127.0.0.1:{free_port()}" if with_redis else ""
    refused = rummy("serve", "--port", 0, "--data", server.data, REDIS_URL=redis_url)
    assert refused.returncode == 1
    assert "give every server the same REDIS_URL" in refused.stderr


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "laptop.local", "den", "[fd00::1]:8000"])
def test_a_home_network_may_call_it_anything(server, host):
    assert httpx.get(server.url, headers={"Host": host}).status_code == 200


@pytest.mark.slow
def test_resetlink_prints_a_whole_link_to_the_site_in_a_folder(server):
    visitor = Visitor(server.url).sign_up("Robin")
    link = rummy("resetlink", "--data", server.data, "robin").stdout.split()[-1]
    assert link.startswith(f"{server.url}/accounts/reset/")
    assert "Set password" in visitor.http.get(link, follow_redirects=True).text
    public = rummy("resetlink", "Robin", f"--data={server.data}", RUMMY_URL="https://example.org")
    assert public.stdout.split()[-1].startswith("https://example.org/accounts/reset/")


def test_two_sites_on_one_machine_keep_their_own_guests(server, data):
    guest = Visitor(server.url)
    table = guest.post("/tables/computer/").headers["Location"]
    with Server(data) as other:
        guest.url = other.url
        assert guest.post("/tables/computer/").status_code == 302
    guest.url = server.url
    assert table in guest.get("/").text


def test_a_visitor_cannot_choose_the_start_of_its_links(server):
    page = httpx.get(server.url, headers={"Daphne-Root-Path": "/elsewhere"})
    assert 'href="/rules/"' in page.text
    assert "elsewhere" not in page.text


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    with connect(server) as client:
        client.sendall(b"POST /accounts/login/ HTTP/1.1\r\nContent-Length: 50000000\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("declared", [True, False])
def test_an_oversized_body_is_not_kept(server, declared):
    before, peak = resident(server), 0

    def body():
        nonlocal peak
        for _ in range(40):
            yield b"a" * MEGABYTE
            peak = max(peak, resident(server))

    headers = {"Content-Length": str(40 * MEGABYTE)} if declared else {}
    answer = httpx.post(f"{server.url}/accounts/login/", content=body(), headers=headers)
    assert answer.status_code == 413
    assert peak - before < 10 * MEGABYTE


@pytest.mark.parametrize("message", ["a" * 9000, ["a" * 5000] * 2], ids=["whole", "in frames"])
def test_an_oversized_message_closes_its_socket(server, message):
    pair = LiveMatch(server.url)
    with pair.people[0].socket(pair.code) as table:
        assert len(table.messages[0]) > 6144, "The limit must not apply to what the server sends."
        with pytest.raises(ConnectionClosed):
            table.connection.send(message)
            table.receive()


def test_a_flood_of_messages_is_not_kept(server):
    pair, before = LiveMatch(server.url), resident(server)
    message = b"\x81\xfe\x0f\xa0\0\0\0\0" + b"a" * 4000
    with connect(server) as client, pytest.raises(ConnectionError):
        client.sendall(UPGRADE.format(code=pair.code).encode())
        assert client.recv(12) == b"HTTP/1.1 101"
        for _ in range(100):
            client.sendall(message * 100)
    assert resident(server) - before < 10 * MEGABYTE


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ("GET / HTTP/1.1\r\nHost: den\r\nContent-Type: a; b*=x'y'%41\r\n\r\n", b"200"),
        (UPGRADE.format(code="NOSUCH")[:-2] + "Sec-WebSocket-Protocol: é\r\n\r\n", b"403"),
    ],
    ids=["content type", "socket protocol"],
)
def test_a_malformed_header_is_no_fault_of_ours(server, asked, status):
    with connect(server) as client:
        client.sendall(asked.encode())
        assert client.recv(12) == b"HTTP/1.1 " + status


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size")
def test_with_the_disk_full_a_move_is_refused_and_later_taken(server):
    pair = LiveMatch(server.url)
    person, move = pair.next_move()
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    with person.socket(pair.code) as table:
        # Room for the log, but not for one more page at the end of the database's journal.
        process.rlimit(psutil.RLIMIT_FSIZE, (len(server.log) + 2000, usual[1]))
        try:
            answer = person.post(f"{pair.path}move/", **move)
            table.send(move["move"])
            table.until(lambda screen: screen.data("status", "advice") == "503")
            wait_until(lambda: not server.is_healthy(), "the health check to fail")
            health = person.get("/healthz")
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert (answer.status_code, "Try again" in answer.text) == (503, True)
    assert (health.status_code, health.text) == (503, "failing: database\n")
    wait_until(server.is_healthy, "the health check to pass")
    assert "could not use the database" in server.log
    assert pair.code not in server.log
    assert pair.step() == move["version"] + 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl+C"])
def test_it_stops_cleanly_whatever_is_connected(data, stop):
    with Server(data) as server, ExitStack() as connected:
        host = member(server.url)
        code = host.post("/tables/computer/", opponents=3).headers["Location"].split("/")[2]
        connected.enter_context(host.socket(code))
        host.post(f"/t/{code}/ready/")
        for sent in ("", "GET / HTTP/1.1\r\n", UPGRADE.format(code=code)):
            connected.enter_context(connect(server)).sendall(sent.encode())
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert server.log.endswith("Stopped.\n"), server.log
    assert "Traceback" not in server.log


def test_a_request_in_hand_is_answered_before_it_stops(data):
    with Server(data) as server, connect(server) as client:
        pair = LiveMatch(server.url)
        person, move = pair.next_move()
        body = urlencode(move | {"csrfmiddlewaretoken": person.http.cookies["csrftoken"]})
        request = (
            f"POST {pair.path}move/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Cookie: {person.cookie_header['Cookie']}\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}"
        )

        def refuses_connections():
            with suppress(ConnectionError), connect(server):
                return False
            return True

        with closing(sqlite3.connect(server.data / "rummy.sqlite3")) as holding_it_up:
            holding_it_up.execute("BEGIN IMMEDIATE")
            client.sendall(request.encode())
            # Once a later request is answered, the server has read this one.
            httpx.get(server.url + static("css/base.css"))
            server.process.terminate()
            wait_until(refuses_connections, "the server to stop listening")
        assert client.recv(12) == b"HTTP/1.1 200"


@pytest.mark.slow
def test_stock_daphne_serves_a_whole_match_against_a_bot(data):
    server = Server(data, command=(sys.executable, "-m", "daphne"), RUMMY_RATE_LIMITS="off")
    try:
        server.start(["--port", str(server.port), "rummy_site.asgi:application"])
        host = Visitor(server.url).sign_up("Robin")
        assert host.get(static("css/base.css")).status_code == 200
        code = host.new_table(seats=2, length="deals", deals=1)
        host.post(f"/t/{code}/bots/", level="easy")
        with host.socket(code) as table:
            play_deal([host], code)
            table.until(lambda screen: screen.phase == "finished")
        rummy("backup", "--data", data, data / "copy").check_returncode()
        assert "is running" in rummy("restore", "--data", data, data / "copy").stderr
        with closing(sqlite3.connect(data / "rummy.sqlite3")) as holding_it_up:
            holding_it_up.execute("BEGIN IMMEDIATE")
            with pytest.raises(httpx.ReadTimeout):
                token = {"X-CSRFToken": host.http.cookies["csrftoken"]}
                host.http.post(f"{server.url}/tables/new/", headers=token, timeout=0.3)
            wait_until(lambda: "database" in host.get("/healthz").text, "the check to give up")
            server.process.terminate()
        assert server.process.wait(30) == 0
    finally:
        server.kill()
    assert "Traceback" not in server.log, server.log


@pytest.mark.slow
def test_runserver_serves_the_site_with_its_bots(data):
    server = Server(data, command=(sys.executable, "manage.py"))
    try:
        server.start(["runserver", str(server.port)])
        guest = Visitor(server.url)
        assert guest.get(static("css/base.css")).status_code == 200
        code = guest.post("/tables/computer/").headers["Location"].split("/")[2]
        guest.post(f"/t/{code}/ready/")
        with guest.socket(code) as table:
            # Whoever starts, these three moves lie either side of one of the bot's turns.
            for phase in ("draw", "discard", "draw"):
                screen = table.until(lambda screen, phase=phase: screen.phase == phase)
                table.send("draw" if phase == "draw" else f"discard {screen.hand[0]}")
    finally:
        # The reloader runs the server as a child.
        for child in psutil.Process(server.process.pid).children():
            child.kill()
        server.kill()
