"""A table's socket. It forwards what was rendered for its viewer, and passes moves on."""

import json
import logging
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.translation import gettext as _
from redis import RedisError

from accounts import languages, sessions, throttle
from games import access, builds
from games.live import broadcast, sockets
from games.live.threads import DatabaseThreads
from games.refusals import TRY_AGAIN, Malformed, Refusal, Stale
from games.selectors.sessions import Credentials, credentials_of
from games.services import presence
from games.services.play import move_as_person

logger = logging.getLogger(__name__)

# Close codes. After the first a page reloads; after the second it polls, and tries again later.
DISMISSED, UNAVAILABLE = 4000, 4001

_threads = DatabaseThreads("sockets", on_postgresql=2)


class TableConsumer(AsyncWebsocketConsumer):
    credentials: Credentials | None = None
    seat_id: int | None = None
    revision = -1
    user_id: int | None = None
    _is_open = False
    _pinged_at = float("-inf")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except RedisError:
            await send({"type": "websocket.close", "code": UNAVAILABLE})
        finally:
            self._is_open = False
            sockets.release(self)
            for group in self.groups or ():
                with suppress(RedisError):
                    await self.channel_layer.group_discard(group, self.channel_name)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first tidy database connections on its shared thread, which we never use.
        await getattr(self, get_handler_name(message))(message)

    async def websocket_disconnect(self, message: Any) -> None:
        # Channels' own waits for that thread too. Groups are left in __call__, however it ends.
        raise StopConsumer

    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"].upper()
        self.address = self.owner = throttle.household((self.scope["client"] or [""])[0])
        self._sent: dict[str, int] = {}
        asked = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.language = languages.of_socket(
            asked.get("language", ""), self.scope["cookies"], dict(self.scope["headers"])
        )
        # Channels' AuthMiddleware would open a new database connection for every socket.
        session_key = sessions.key_in(self.scope["cookies"])
        self.credentials = await _threads.run(credentials_of, session_key)
        if self.credentials:
            self.user_id, self.owner = self.credentials.user_id, f"user {self.credentials.user_id}"
        if not sockets.admit(self):
            await self.close()
            return
        # Groups first, so that no change can fall between the first message and the next.
        await self._join(broadcast.spectator_group(self.code))
        if self.user_id:
            await self._join(broadcast.seat_group(self.code, self.user_id))
            await self._join(broadcast.user_group(self.user_id))
        try:
            first = await _threads.run(self._read_table, is_first=True)
        except (Refusal, throttle.TooMany):
            await self.close()
            return
        await self.accept()
        self._is_open = True
        if b"build=" not in self.scope["query_string"] and "regions" in first:
            first["regions"] = {"announcer": builds.RELOAD_OLD_PAGE} | first["regions"]
        await self.table_changed(first)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        # Pings that come any faster are counted and refused, like any other stray message.
        if text_data == "ping" and time.monotonic() - self._pinged_at > 1:
            self._pinged_at, now = time.monotonic(), round(time.time() * 1000)
            await self.send(
                f'<span id="pong" data-revision="{self.revision}" data-now="{now}"></span>'
            )
            return
        if refused := await _threads.run(self._try_move, text_data):
            status, reason = refused
            advice = format_html('<span id="advice" data-status="{}">{}</span>', status, reason)
            await self.send(advice)
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                await self._shut(UNAVAILABLE)

    async def table_changed(self, message: dict[str, Any]) -> None:
        if not self._is_open or self.user_id in message["skip"]:
            return
        if message["revision"] <= self.revision:
            return
        if self.seat_id and not message["seat_id"]:
            await self.dismiss()
            return
        if message["language"] != self.language:
            # A spectator's, or a seat's second browser. If this fails, the regular check follows.
            with suppress(OperationalError, InterfaceError):
                await self.catch_up()
            return
        sat_down = message["seat_id"] and not self.seat_id
        self.revision, self.seat_id = message["revision"], message["seat_id"]
        changed = []
        for region, html in message["regions"].items():
            if self._sent.get(region) != hash(html):
                self._sent[region] = hash(html)
                changed.append(html)
        await self.send("".join(changed))
        if sat_down:
            await self.channel_layer.group_discard(
                broadcast.spectator_group(self.code), self.channel_name
            )

    async def table_closed(self, message: dict[str, Any]) -> None:
        if self.user_id not in message["skip"]:
            await self.dismiss()

    async def access_ended(self, message: dict[str, Any]) -> None:
        if self.credentials and message["session_key"] in (None, self.credentials.session_key):
            await self.dismiss()

    async def catch_up(self) -> None:
        try:
            message = await _threads.run(self._read_table)
        except (Refusal, throttle.TooMany):
            await self.dismiss()
        else:
            with suppress(RedisError):
                await self.table_changed(message)

    async def dismiss(self) -> None:
        await self._shut(DISMISSED)

    async def _shut(self, code: int) -> None:
        if self._is_open:
            self._is_open = False
            sockets.release(self)
            await self.close(code)

    async def _join(self, group: str) -> None:
        self.groups = [*(self.groups or ()), group]
        await self.channel_layer.group_add(group, self.channel_name)

    def _read_table(self, *, is_first: bool = False) -> dict[str, Any]:
        asking: dict[str, Any] = {"user_id": self.user_id, "now": timezone.now()}
        table = access.find_table(self.code, self.user_id, self.address)
        if is_first:
            table = presence.note_language(table=table, language=self.language, **asking)
        table = presence.arrive(table=table, **asking)
        access.require_open(table, self.user_id)
        return broadcast.view_message(table, self.user_id, language=self.language)

    def _try_move(self, text: str | None) -> tuple[int, str] | None:
        """The status and reason of a refusal."""
        with translation.override(self.language):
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
