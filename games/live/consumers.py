"""A table's socket. It forwards what was rendered for its viewer, and passes moves on.

It speaks ASGI itself. A Channels consumer would make a task for each message, and wait for the one
thread that they all share before handling it.
"""

import asyncio
import json
import logging
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from redis import RedisError

from accounts import languages, throttle
from games import access, builds
from games.live import broadcast, sockets
from games.live.threads import DatabaseThreads
from games.presenters.chat import arrival_at
from games.refusals import TRY_AGAIN, Malformed, Refusal, Stale
from games.selectors.sessions import Credentials, credentials_of
from games.services import presence
from games.services.play import move_as_person
from games.voice import speaking

logger = logging.getLogger(__name__)

# Close codes. After the first a page reloads; after the second it polls, and tries again later.
DISMISSED, UNAVAILABLE = 4000, 4001

_threads = DatabaseThreads("sockets", on_postgresql=2)


async def table_socket(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await TableConsumer(scope, receive, send).run()


async def no_such_socket(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


class TableConsumer:
    credentials: Credentials | None = None
    seat_id: int | None = None
    revision = -1
    user_id: int | None = None
    _arrival: int | None = None
    _is_open = False
    _pinged_at = float("-inf")

    def __init__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._layer: Any = get_channel_layer()
        self._groups: list[str] = []
        self._sent: dict[str, int] = {}
        self.code: str = scope["url_route"]["kwargs"]["code"].upper()
        self.address = self.owner = throttle.household((scope["client"] or [""])[0])
        asked = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        self.language = languages.of_socket(
            asked.get("language", ""), scope["cookies"], dict(scope["headers"])
        )

    async def run(self) -> None:
        try:
            await self._receive()  # The request to connect.
            self._channel = await self._layer.new_channel()
            if await self._connect():
                await self._listen()
            else:
                await self._send({"type": "websocket.close"})
        except RedisError:
            await self._send({"type": "websocket.close", "code": UNAVAILABLE})
        finally:
            self._is_open = False
            sockets.release(self)
            for group in self._groups:
                with suppress(RedisError):
                    await self._layer.group_discard(group, self._channel)

    async def catch_up(self) -> None:
        try:
            message = await _threads.run(self._read_table)
        except (Refusal, throttle.TooMany):
            await self.dismiss()
        else:
            with suppress(RedisError):
                await self._show(message)

    async def dismiss(self) -> None:
        await self._shut(DISMISSED)

    async def _connect(self) -> bool:
        # Channels' AuthMiddleware would open a new database connection for every socket.
        session_key = self._scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        self.credentials = await _threads.run(credentials_of, session_key)
        if self.credentials:
            self.user_id, self.owner = self.credentials.user_id, f"user {self.credentials.user_id}"
        if not sockets.admit(self):
            return False
        # Groups first, so that no change can fall between the first message and the next.
        await self._join(broadcast.spectator_group(self.code))
        if self.user_id:
            await self._join(broadcast.seat_group(self.code, self.user_id))
            await self._join(broadcast.user_group(self.user_id))
        try:
            first = await _threads.run(self._read_table, is_first=True)
        except (Refusal, throttle.TooMany):
            return False
        await self._send({"type": "websocket.accept"})
        self._is_open = True
        if b"build=" not in self._scope["query_string"] and "regions" in first:
            first["regions"] = {"announcer": builds.RELOAD_OLD_PAGE} | first["regions"]
        await self._show(first)
        return True

    async def _listen(self) -> None:
        """Until the page goes, or either side fails."""
        both = asyncio.create_task(self._hear_page()), asyncio.create_task(self._hear_pushes())
        try:
            ended, _running = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            for task in ended:
                task.result()
        finally:
            for task in both:
                task.cancel()

    async def _hear_page(self) -> None:
        while (message := await self._receive())["type"] == "websocket.receive":
            if self._is_open:
                await self._answer(message.get("text"))

    async def _hear_pushes(self) -> None:
        while True:
            await self._obey(await self._layer.receive(self._channel))

    async def _obey(self, message: dict[str, Any]) -> None:
        if message["type"] == "table.changed":
            await self._show(message)
        elif message["type"] == "table.closed":
            if self.user_id not in message["skip"]:
                await self.dismiss()
        elif self.credentials and message["session"] in (None, self.credentials.session_key):
            await self.dismiss()

    async def _answer(self, text: str | None) -> None:
        # Pings that come any faster are counted and refused, like any other stray message.
        if text == "ping" and time.monotonic() - self._pinged_at > 1:
            self._pinged_at, now = time.monotonic(), round(time.time() * 1000)
            await self._say(
                f'<span id="pong" data-revision="{self.revision}" data-now="{now}"></span>'
            )
        elif refused := await _threads.run(self._try_move, text):
            status, reason = refused
            advice = format_html('<span id="advice" data-status="{}">{}</span>', status, reason)
            await self._say(advice)
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                await self._shut(UNAVAILABLE)

    async def _show(self, message: dict[str, Any]) -> None:
        if not self._is_open or self.user_id in message["skip"]:
            return
        if message["revision"] <= self.revision:
            return
        if self.seat_id and not message["seat_id"]:
            await self.dismiss()
            return
        if message["language"] != self.language or message["needs"] > self.revision:
            # It is in another language or in none, or builds on a push that has not come.
            with suppress(OperationalError, InterfaceError):  # The regular check follows.
                await self.catch_up()
            return
        sat_down = message["seat_id"] and not self.seat_id
        self.revision, self.seat_id = message["revision"], message["seat_id"]
        changed = []
        for region, html in message["regions"].items():
            if self._sent.get(region) != hash(html):
                self._sent[sys.intern(region)] = hash(html)
                changed.append(html)
        await self._say("".join(changed))
        if sat_down:
            await self._layer.group_discard(broadcast.spectator_group(self.code), self._channel)

    async def _say(self, html: str) -> None:
        await self._send({"type": "websocket.send", "text": html})

    async def _shut(self, code: int) -> None:
        if self._is_open:
            self._is_open = False
            sockets.release(self)
            await self._send({"type": "websocket.close", "code": code})

    async def _join(self, group: str) -> None:
        self._groups.append(group)
        await self._layer.group_add(group, self._channel)

    def _read_table(self, *, is_first: bool = False) -> dict[str, Any]:
        asking: dict[str, Any] = {"user_id": self.user_id, "now": timezone.now()}
        table = access.find_table(self.code, self.user_id, self.address)
        if is_first:
            self._arrival = arrival_at(table)
            table = presence.note_language(table=table, language=self.language, **asking)
        table = presence.arrive(table=table, **asking)
        access.require_open(table, self.user_id)
        return broadcast.view_message(table, self.user_id, self.language, self._arrival)

    def _try_move(self, text: str | None) -> tuple[int, str] | None:
        """The status and reason of a refusal."""
        with speaking(self.language):
            try:
                self._move(text)
            except throttle.TooMany as error:
                return HTTPStatus.TOO_MANY_REQUESTS.value, str(error)
            except Stale:
                # Most often a double click, which deserves no message.
                return Stale.status, ""
            except Refusal as refusal:
                return refusal.status, str(refusal)
            except (OperationalError, InterfaceError) as error:
                logger.error("A move could not be stored: %s", error)
                return HTTPStatus.SERVICE_UNAVAILABLE.value, str(TRY_AGAIN)
        return None

    def _move(self, text: str | None) -> None:
        throttle.spend("socket messages", self.owner)
        try:
            sent = json.loads(text or "")
        except (ValueError, RecursionError):
            sent = None
        if not isinstance(sent, dict) or not isinstance(sent.get("move"), str):
            raise Malformed(_('A message looks like {"move": "draw", "version": "12"}.'))
        version = access.read_number(sent.get("version"), "version")
        move_as_person(
            code=self.code,
            user_id=self.user_id,
            text=sent["move"],
            version=version,
            now=timezone.now(),
        )
