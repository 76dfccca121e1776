"""A page behind a proxy that cuts its socket, as many do to one that has been open too long."""

import socket
import socketserver
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver
from tests.harness.visitor import Visitor


class CuttingProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site_port):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.site_port, self.passes_sockets, self.sockets = site_port, True, []

    def finish_request(self, browser, _):
        with socket.create_connection(("127.0.0.1", self.site_port)) as site:
            threading.Thread(target=self._relay, args=(site, browser), daemon=True).start()
            self._relay(browser, site)

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /ws/") and not self.passes_sockets:
                    break
                if data.startswith(b"HTTP/1.1 101"):
                    self.sockets.append(target)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def cut(self):
        """With no closing frame for either side."""
        wait_until(lambda: self.sockets, "a socket to cut").pop().shutdown(socket.SHUT_RDWR)


@pytest.fixture
def proxy(site):
    with CuttingProxy(site.port) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.slow
def test_the_page_catches_up_and_plays_on(visitor, site, proxy):
    game = TableDriver(length=Length(deals=1)).rig(WINNING_HAND, stock="KC KH KD")
    ann, ben = visitor(game.users[0], url=proxy.url), Visitor(site.url).log_in("Ben")
    frames = []
    ann.page.on("websocket", lambda opened: opened.on("framereceived", frames.append))
    ann.visit(game.path).play("draw", "discard KC")
    ann.page.evaluate("window.neverReloaded = true")

    proxy.passes_sockets = False
    proxy.cut()
    for move in ("draw", "discard KH"):
        ben.post(f"{game.path}move/", move=move, version=game.table.version).raise_for_status()
    ann.sees_phase("draw")
    expect(ann.find('#discard [data-card="KH"]')).to_be_visible()
    expect(ann.find("#offline")).to_be_hidden()
    ann.play(*WINNING_TURN[:2])

    frames.clear()
    proxy.passes_sockets = True
    wait_until(lambda: ann.state() and frames, "the page to get a socket again")
    ann.play(*WINNING_TURN[2:])
    ann.sees_phase("finished")
    assert ann.page.evaluate("window.neverReloaded")
    ann.errors[:] = [error for error in ann.errors if "WebSocket connection" not in error]
