"""A table's socket. It forwards the HTML that was rendered for its viewer, and passes moves on."""

import json
import logging
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from redis import RedisError

from accounts import languages, throttle
from games import access, broadcast
from games.background import open_sockets
from games.background.threads import DatabaseThreads
from games.broadcast import Event
from games.exceptions import TRY_AGAIN, Malformed, Refusal, Stale
from games.presenters.chat import arrival_at
from games.presenters.socket_events import whole_table
from games.selectors.sessions import Credentials
from games.services import presence
from games.services.play import move_as_person
from games.translation import using_language

logger = logging.getLogger(__name__)

# Close codes. After the first a page reloads; after the second it polls, and tries again later.
DISMISSED, UNAVAILABLE = 4000, 4001

# SQLite has one writer at a time, so a second thread for moves would only wait.
_moves = DatabaseThreads("moves", 1 if connection.vendor == "sqlite" else 2)
_reads = DatabaseThreads("reads")


class TableConsumer(AsyncWebsocketConsumer):
    credentials: Credentials | None = None
    user_id: int | None = None
    seat_id: int | None = None
    revision = -1
    _arrival: int | None = None
    _is_open = False
    _pinged_at = float("-inf")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._joined: list[str] = []
        try:
            await super().__call__(scope, receive, send)
        finally:
            # `disconnect` is not called after an error, such as Redis failing.
            self._is_open = False
            open_sockets.discard(self)
            for group in self._joined:
                with suppress(RedisError):
                    await self.channel_layer.group_discard(group, self.channel_name)

    async def dispatch(self, message: Any) -> None:
        """Channels' own first waits for a thread that all sockets share, to close a connection."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self._identify()
        if not open_sockets.add(self):
            await self.close()
            return
        # Groups first, so that no change can fall between the first event and the next.
        await self._join(broadcast.spectator_group(self.code))
        if self.user_id:
            await self._join(broadcast.seat_group(self.code, self.user_id))
            await self._join(broadcast.user_group(self.user_id))
        try:
            first = await self._read_table()
        except (Refusal, throttle.TooMany):
            await self.close()
            return
        await self.accept()
        self._is_open = True
        await self.table_changed(first)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        # Pings that come any faster are counted and refused, like any other stray message.
        if text_data == "ping" and time.monotonic() - self._pinged_at > 1:
            self._pinged_at, now = time.monotonic(), round(time.time() * 1000)
            pong = f'<span id="pong" data-revision="{self.revision}" data-now="{now}"></span>'
            await self.send(pong)
        elif refused := await self._try_move(text_data):
            await self.send(format_html('<span id="advice" data-status="{}">{}</span>', *refused))
            if refused[0] == HTTPStatus.TOO_MANY_REQUESTS:
                await self._shut(UNAVAILABLE)

    async def table_changed(self, event: Event) -> None:
        if not self._is_open or event["revision"] <= self.revision:
            return
        if self.seat_id and not event["seat_id"]:
            await self.dismiss()
            return
        if event["language"] != self.language or event["needs"] > self.revision:
            await self.catch_up()
            return
        sat_down = event["seat_id"] and not self.seat_id
        self.revision, self.seat_id = event["revision"], event["seat_id"]
        changed = []
        for region, html in event["regions"].items():
            if self._sent.get(region) != hash(html):
                self._sent[sys.intern(region)] = hash(html)
                changed.append(html)
        await self.send("".join(changed))
        if sat_down:
            spectators = broadcast.spectator_group(self.code)
            await self.channel_layer.group_discard(spectators, self.channel_name)

    async def table_outdated(self, event: Event) -> None:
        if self._is_open and event["revision"] > self.revision:
            await self.catch_up()

    async def seat_lost(self, event: Event) -> None:
        await self.dismiss()

    async def access_ended(self, event: Event) -> None:
        if self.credentials and event["session"] in (None, self.credentials.session_key):
            await self.dismiss()

    async def catch_up(self) -> None:
        """Reads the table, when no event has what this socket needs."""
        # The regular check of open sockets tries again after any of these.
        with suppress(OperationalError, InterfaceError, RedisError):
            try:
                await self.table_changed(await self._read_table())
            except (Refusal, throttle.TooMany):
                await self.dismiss()

    async def dismiss(self) -> None:
        await self._shut(DISMISSED)

    async def _shut(self, code: int) -> None:
        if self._is_open:
            self._is_open = False
            open_sockets.discard(self)
            await self.close(code)

    async def _join(self, group: str) -> None:
        self._joined.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    def _identify(self) -> None:
        scope: Any = self.scope
        self._sent: dict[str, int] = {}
        self.code: str = scope["url_route"]["kwargs"]["code"].upper()
        self.address = self.owner = throttle.counted_address(scope["client"][0])
        asked = dict(parse_qsl(scope["query_string"].decode("latin-1"))).get("language", "")
        self.language = languages.of_socket(asked, scope["cookies"], dict(scope["headers"]))
        if (user := scope["user"]).is_authenticated:
            self.user_id, self.owner = user.pk, f"user {user.pk}"
            self.credentials = Credentials(user.pk, scope["session"].session_key, user.password)

    @_reads.sync_to_async
    def _read_table(self) -> Event:
        asking: dict[str, Any] = {"user_id": self.user_id, "now": timezone.now()}
        table = access.find_table(self.code, self.user_id, self.address)
        if self.revision < 0:
            self._arrival = arrival_at(table)
            table = presence.note_language(table=table, language=self.language, **asking)
        table = presence.arrive(table=table, **asking)
        access.require_open(table, self.user_id)
        return whole_table(table, self.user_id, self.language, self._arrival)

    @_moves.sync_to_async
    def _try_move(self, text: str | None) -> tuple[int, str] | None:
        """Returns the status and the reason, if the move is refused."""
        with using_language(self.language):
            try:
                move, version = _parse_move(text)
                asking: dict[str, Any] = {"user_id": self.user_id, "now": timezone.now()}
                move_as_person(code=self.code, text=move, version=version, **asking)
            except Refusal as refusal:
                return self._count(refusal)
            except (OperationalError, InterfaceError) as error:
                logger.error("A move could not be stored: %s", error)
                return HTTPStatus.SERVICE_UNAVAILABLE.value, str(TRY_AGAIN)
        return None

    def _count(self, refusal: Refusal) -> tuple[int, str]:
        """Only refused messages are limited, since the rules bound how many can be played."""
        try:
            throttle.spend("socket messages", self.owner)
        except throttle.TooMany as error:
            return HTTPStatus.TOO_MANY_REQUESTS.value, str(error)
        # A stale move is most often a double click, which deserves no message.
        return refusal.status, "" if isinstance(refusal, Stale) else str(refusal)


def _parse_move(text: str | None) -> tuple[str, int]:
    try:
        sent = json.loads(text or "")
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict) or not isinstance(sent.get("move"), str):
        raise Malformed(_('A message looks like {"move": "draw", "version": "12"}.'))
    return sent["move"], access.read_number(sent.get("version"), "version")
