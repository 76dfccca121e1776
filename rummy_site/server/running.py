"""Runs Daphne in this process, with the ticker on its event loop."""

import asyncio
import logging
import sys
from collections import Counter
from collections.abc import Collection
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from twisted.internet.defer import Deferred

from accounts import address
from games.live import ticker
from rummy_site.asgi import application
from rummy_site.home_network import network_address
from rummy_site.server import open_files
from rummy_site.server.collector import Collector
from rummy_site.server.protocols import BoundedRequest, BoundedSocket
from rummy_site.storage import migrating

logger = logging.getLogger(__name__)

MAX_SOCKET_MESSAGE = 4096
_EVERY_INTERFACE = ("0.0.0.0", "::")
# After a restart every page reconnects at once, and Twisted's own queue holds 50.
_BACKLOG = 1024
_STOPPING_SECONDS = 3


def serve(host: str, port: int, *, handle_signals: bool = True) -> None:
    with migrating.serving():
        SiteServer(host.strip("[]") or "0.0.0.0", port, handle_signals).run()


class SiteServer(Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, handle_signals: bool) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={_BACKLOG}"],
            signal_handlers=handle_signals,
            ready_callable=self._ready,
            websocket_handshake_timeout=15,
            websocket_max_message_size=MAX_SOCKET_MESSAGE,
            websocket_max_frame_size=MAX_SOCKET_MESSAGE,
        )
        self._host, self._port = host, port

    def run(self) -> None:
        super().run()
        if self.abort_start:
            raise ImproperlyConfigured(
                f"it cannot listen on {self._host} port {self._port} ({self._listen_error}). "
                "Choose another port or host."
            )

    def listen_success(self, port: Any) -> None:
        self._listener = port
        self.door = open_files.Door(port, open_files.raise_limit())

    def listen_error(self, failure: Any) -> None:
        self._listen_error = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def _ready(self) -> None:
        """Daphne names its protocol classes in its own code, so ours go in afterwards."""
        build_protocol = self.http_factory.buildProtocol

        def with_bounded_requests(peer: Any) -> Any:
            protocol = build_protocol(peer)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = with_bounded_requests
        self.ws_factory.protocol = BoundedSocket
        self._collector = Collector()
        # A move gives up the interpreter lock at each query, and must not wait long to get it back.
        sys.setswitchinterval(0.001)
        self._ticker = twisted_loop.create_task(ticker.run())
        twisted_loop.call_soon(_announce, self._host, self._listener.getHost().port)

    def application_checker(self) -> None:
        """Once a second, Daphne lets go of the connections that have closed."""
        held = Counter(map(type, self.connections))
        super().application_checker()
        kept = Counter(map(type, self.connections))
        ended = held - kept
        self._collector.note_ended(
            sockets=ended[BoundedSocket],
            requests=ended[BoundedRequest],
            still_open=kept[BoundedSocket],
        )

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne's own fails on a connection that has no application yet, and answers nobody."""
        return Deferred.fromFuture(twisted_loop.create_task(self._wind_down()))

    async def _wind_down(self) -> None:
        self._listener.stopListening()
        self._ticker.cancel()
        requests, sockets = self._running(BoundedRequest), self._running(BoundedSocket)
        await _wait_for([self._ticker, *requests])
        await _cancel(sockets)
        await _cancel(asyncio.all_tasks() - {asyncio.current_task()})
        logger.info("Stopped.")

    def _running(self, kind: type) -> list[asyncio.Task[Any]]:
        return [
            details["application_instance"]
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind) and "application_instance" in details
        ]


async def _cancel(tasks: Collection[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await _wait_for(tasks)


async def _wait_for(tasks: Collection[asyncio.Task[Any]]) -> None:
    if tasks:
        await asyncio.wait(tasks, timeout=_STOPPING_SECONDS)


def _announce(host: str, port: int) -> None:
    here = "127.0.0.1" if host in _EVERY_INTERFACE else host
    shared = network_address() if host in _EVERY_INTERFACE else host
    address.listening_at(_origin(shared or here, port))
    print(f"Rummy is at {settings.RUMMY_URL or _origin(here, port)}/")
    if settings.RUMMY_URL:
        print(f"This server listens at {_origin(host, port)}/")
    elif shared and shared != here:
        print(f"Others on your network can use {_origin(shared, port)}/")
    print(f"Data is kept in {settings.RUMMY_DATA}. Press Ctrl+C to stop.", flush=True)


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
