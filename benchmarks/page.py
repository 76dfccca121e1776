"""One player's table page: its socket, its requests, and the HTML that it has been sent."""

import asyncio
import json
import secrets
import ssl
import time
from contextlib import suppress
from functools import cached_property

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from tests.harness.screen import Screen

PATIENCE_SECONDS = 30
_REQUEST_SECONDS = 8
# Never used on loopback, but httpx would load the certificates again for every page.
_TLS = ssl.create_default_context()


class PlayFailed(Exception):
    """The server refused something, dropped a socket, or did not answer."""


class Refused(PlayFailed):
    """The rules, or a limit, did not allow it."""


def browser(base_url: str, session: str, seconds: float) -> httpx.AsyncClient:
    token = secrets.token_hex(16)
    return httpx.AsyncClient(
        base_url=base_url,
        headers={"Cookie": f"{session}; csrftoken={token}", "X-CSRFToken": token},
        limits=httpx.Limits(keepalive_expiry=None),
        timeout=seconds,
        trust_env=False,
        verify=_TLS,
    )


class Page:
    def __init__(self, origin: str, code: str, session: str) -> None:
        self.screen = Screen()
        self.bytes_pushed = 0
        self.updated_at = 0.0
        self.share = ""  # Of the latest cut.
        self.is_connected = False
        self.language = "en"  # Of its socket.
        self._origin, self._path = origin, f"/t/{code}/"
        self._session = session
        self._socket: ClientConnection | None = None
        self._listening: asyncio.Task[None] | None = None
        self._refusal = ""
        self._news = asyncio.Event()

    async def connect(self) -> None:
        """Returns once the table has arrived."""
        self._socket = await connect(
            f"{self._origin.replace('http', 'ws', 1)}/ws{self._path}",
            origin=Origin(self._origin),
            additional_headers={
                "Cookie": self._session,
                "Accept-Language": self.language,
            },
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
        )
        self._show(await asyncio.wait_for(self._socket.recv(decode=False), PATIENCE_SECONDS))
        self.is_connected = True
        self._listening = asyncio.create_task(self._listen(self._socket))

    async def disconnected(self) -> None:
        if self._listening:
            await asyncio.shield(self._listening)

    async def close(self, *, abruptly: bool = False) -> None:
        if self._socket and abruptly:
            self._socket.transport.abort()
        elif self._socket:
            await self._socket.close()
        await self.disconnected()
        if "_http" in vars(self):
            await self._http.aclose()

    async def move(self, move: str) -> None:
        assert self._socket is not None
        fields = {"move": move, "version": str(self.screen.version)}
        # Whoever waits for the move's effect is told of a closed socket.
        with suppress(ConnectionClosed):
            await self._socket.send(json.dumps(fields))

    async def post_move(self, move: str) -> None:
        await self._request("move/", {"move": move, "version": str(self.screen.version)})

    async def come_back(self) -> None:
        await self._request("back/", {})

    async def reach(self, version: int) -> None:
        while self.screen.version < version:
            if self._refusal or not self.is_connected:
                raise PlayFailed(self._refusal or "A socket closed before its update came.")
            self._news.clear()
            await self._news.wait()

    async def ready(self) -> None:
        self.share = secrets.token_hex(16)
        await self._request("ready/", {"cut": self.share})

    async def answers_a_ping(self, seconds: float) -> bool:
        assert self._socket is not None
        self._news.clear()
        try:
            await self._socket.send("ping")
            await asyncio.wait_for(self._news.wait(), seconds)
        except (ConnectionClosed, TimeoutError):
            return False
        return self.is_connected

    async def poll(self) -> None:
        await self._request(f"poll/?revision={self.screen.data('revision')}")

    async def record(self) -> bytes:
        return await self._request("record.json")

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        return browser(self._origin + self._path, self._session, _REQUEST_SECONDS)

    async def _request(self, path: str, form: dict[str, str] | None = None) -> bytes:
        try:
            answer = await self._http.request("GET" if form is None else "POST", path, data=form)
            if answer.status_code in (409, 422, 429):
                raise Refused(f"A request for {path} was refused: {answer.text}")
            return answer.raise_for_status().content
        except httpx.HTTPError as error:
            raise PlayFailed(f"A request for {path} failed: {error!r}") from None

    async def _listen(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._show(await socket.recv(decode=False))
        self.is_connected = False
        self._news.set()

    def _show(self, message: bytes) -> None:
        if message.startswith(b'<span id="pong"'):
            self._news.set()
            return
        self.updated_at = time.perf_counter()
        self.bytes_pushed += len(message)
        self.screen.update(message.decode())
        self._refusal = self.screen.regions.pop("advice", "")
        self._news.set()
