"""Tables that play match after match through any fault, and note what was acknowledged."""

import time
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.harness.live_matches import member
from tests.harness.screen import Screen
from tests.harness.server import wait_until

_PATIENCE = 120


class RetryingPlayer:
    """A player who reconnects and retries as a page does, on whichever server answers."""

    def __init__(self, urls, chance):
        self._urls, self._chance = urls, chance
        self.visitor = member(urls[0])
        self.socket = None

    def open(self, code):
        self.drop_socket()
        self.code, self.screen, self.socket = code, Screen(), None

    def ask(self, request):
        """Returns the answer, or None if the server could not give one."""
        self.visitor.url = self._chance.choice(self._urls)
        with suppress(httpx.TransportError):
            answer = request(self.visitor)
            assert answer.status_code < 500 or answer.status_code == 503, answer.text
            return None if answer.status_code == 503 else answer

    def post(self, path, **fields):
        def answered():
            return self.ask(lambda visitor: visitor.post(path, **fields))

        return wait_until(answered, f"an answer to {path}", _PATIENCE)

    def look(self):
        if self.socket is None:
            self._connect()
        if socket := self.socket:
            try:
                while True:
                    self.screen.update(socket.receive(timeout=0.005))
            except TimeoutError:
                pass
            except ConnectionClosed:
                self.socket = None
        elif answer := self.ask(lambda visitor: visitor.get(f"/t/{self.code}/poll/")):
            self.screen.update(answer.text)

    def move(self, text):
        """Sends the move, and returns whether the site acknowledged it."""
        version = self.screen.version
        if (socket := self.socket) and self._chance.random() < 0.6:
            with suppress(ConnectionClosed):
                socket.send(text, version)
                while 'id="advice"' not in (message := socket.receive(_PATIENCE)):
                    self.screen.update(message)
                    if self.screen.version > version:
                        return True
            return False
        answer = self.ask(lambda v: v.post(f"/t/{self.code}/move/", move=text, version=version))
        assert answer is None or answer.status_code in (200, 409), answer.text
        return answer is not None and answer.status_code == 200

    def drop_socket(self):
        """Drops the socket with no closing handshake, as a phone does in a tunnel."""
        if socket := self.socket:
            socket.connection.close_socket()

    def _connect(self):
        self.visitor.url = self._chance.choice(self._urls)
        with suppress(OSError, ConnectionClosed, InvalidHandshake):
            self.socket = self.visitor.socket(self.code, open_timeout=30)
            self.screen.update(self.socket.messages[0])


class RetryingTable:
    def __init__(self, urls, chance, *, people, bots=(), **terms):
        self.pages = [RetryingPlayer(urls, chance) for _ in range(people)]
        self._bots, self._terms = bots, terms
        self.codes = []
        self.acknowledged = []  # Of (code, version, move).

    def play_until(self, stopping):
        while not stopping.is_set():
            self._play(self._sit_down())
        for page in self.pages:
            page.drop_socket()

    def _sit_down(self):
        seats = len(self.pages) + len(self._bots)
        host, *others = self.pages
        made = host.post("/tables/new/", seats=seats, length="deals", deals=1, **self._terms)
        code = made.headers["Location"].split("/")[2]
        for page in others:
            page.post(f"/t/{code}/join/")
        for level in self._bots:
            host.post(f"/t/{code}/bots/", level=level)
        self.codes.append(code)
        return code

    def _play(self, code):
        for page in self.pages:
            page.open(code)
        played, deadline = -1, time.monotonic() + _PATIENCE
        while any(page.screen.phase != "finished" for page in self.pages):
            assert time.monotonic() < deadline, f"A page at {code} is stuck."
            for page in self.pages:
                page.look()
                if page.screen.phase == "between":
                    page.post(f"/t/{code}/ready/")
                elif page.screen.phase in ("draw", "discard") and page.screen.version > played:
                    version, move = page.screen.version, page.screen.next_move()
                    if page.move(move):
                        self.acknowledged.append((code, version, move))
                        played, deadline = version, time.monotonic() + _PATIENCE
