"""More connections than macOS's usual limit of 256 open files."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from rummy_site.server import open_files
from tests.harness.live_matches import LiveMatch
from tests.harness.server import SEEDED, Server, wait_until
from tests.harness.visitor import Visitor


def limited(data, option):
    return Server(data, command=("sh", "-c", f'ulimit {option}; exec "$@"', "-", *SEEDED))


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_NOFILE"), reason="needs Linux to read the limit")
def test_the_server_raises_its_own_limit(data):
    with limited(data, "-Sn 256") as server:
        soft, hard = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == min(hard, 65_536)


def test_windows_has_a_fixed_limit(monkeypatch):
    monkeypatch.setattr(open_files.sys, "platform", "win32")
    assert open_files.raise_limit() == 512


@pytest.mark.slow
def test_at_a_limit_that_cannot_be_raised_sockets_are_refused_and_pages_poll(data):
    with limited(data, "-n 256") as server:
        pair, stranger = LiveMatch(server.url), Visitor(server.url)
        poll = f"GET {pair.path}poll/ HTTP/1.1\r\nHost: den\r\n\r\n".encode()

        def answer(client):
            with client, client.makefile("rb") as reading, suppress(ConnectionError):
                client.sendall(poll)
                return reading.read()[:12]  # To the end, which only the server can bring.
            return b""

        with ExitStack() as held:
            with pytest.raises(InvalidStatus, match="503"):
                for person in [*pair.people * 30, *[stranger] * 100]:
                    held.enter_context(person.socket(pair.code))
            crowd = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(260)]
            with ThreadPoolExecutor(4) as threads:
                # Those that there is no room for are closed at once.
                assert set(threads.map(answer, crowd)) == {b"HTTP/1.1 200", b""}
            pair.step()

        def gets_a_socket():
            with suppress(InvalidStatus), stranger.socket(pair.code):
                return True

        wait_until(gets_a_socket, "room for a socket")
        assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert "Open files are running out" in server.log
    assert "Traceback" not in server.log, server.log
