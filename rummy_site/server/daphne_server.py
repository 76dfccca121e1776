"""Daphne with bounds on a body, a socket's unread messages and the number of connections.

It has no setting for these, so this is the one file that subclasses it.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from twisted.internet.defer import Deferred

from rummy_site.server import lifespan, open_files

logger = logging.getLogger(__name__)

# Hanging up on a client that is still sending would cost it the answer.
_LINGER_SECONDS = 5
_MOST_BYTES_UNREAD = 512 * 1024
_BYTES_TO_QUEUE_A_MESSAGE = 256
MAX_SOCKET_MESSAGE = 6144  # The longest move fits, with its suits written as signs.
# After a restart every page reconnects at once, and Twisted's own queue holds 50.
_BACKLOG = 1024
_STOPPING_SECONDS = 3


class BoundedServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        host: str,
        port: int,
        on_listening: Callable[[int], None],
        **rest: Any,
    ) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={_BACKLOG}"],
            ready_callable=self._add_bounds,
            websocket_handshake_timeout=15,
            websocket_max_message_size=MAX_SOCKET_MESSAGE,
            websocket_max_frame_size=MAX_SOCKET_MESSAGE,
            **rest,
        )
        self._address, self._on_listening = f"{host} port {port}", on_listening
        self._most_connections = open_files.most_connections()

    @property
    def is_crowded(self) -> bool:
        """The last quarter of the room is kept for connections that close after one request."""
        return self._room() < self._most_connections // 4

    def run(self) -> None:
        super().run()
        if self.abort_start:
            raise ImproperlyConfigured(
                f"it cannot listen on {self._address} ({self._listen_error}). "
                "Choose another port or host."
            )

    def listen_success(self, port: Any) -> None:
        self._listener = port
        twisted_loop.call_soon(self._on_listening, port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        self._listen_error = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne's own fails on a connection that has no application yet, and answers nobody."""
        return Deferred.fromFuture(twisted_loop.create_task(self._finish_requests()))

    def _room(self) -> int:
        return self._most_connections - len(self._listener.reactor.getReaders())

    def _add_bounds(self) -> None:
        """Daphne names its protocol classes in its own code, so ours go in afterwards."""
        build_protocol = self.http_factory.buildProtocol

        def build_bounded(peer: Any) -> Any:
            if self._room() <= 0:
                return None  # Twisted then closes the connection, and the page asks again.
            protocol = build_protocol(peer)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded
        self.ws_factory.protocol = BoundedSocket

    async def _finish_requests(self) -> None:
        """`lifespan` then cancels whatever is left."""
        self._listener.stopListening()
        requests = [
            details["application_instance"]
            for protocol, details in self.connections.items()
            if isinstance(protocol, BoundedRequest) and "application_instance" in details
        ]
        async with lifespan.finishing_requests:
            if requests:
                await asyncio.wait(requests, timeout=_STOPPING_SECONDS)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne would hold a whole body in memory, several times over, before Django saw its size."""

    _received = 0
    _is_refused = False

    def gotLength(self, length: int | None) -> None:
        if length is not None and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        # Told of no length, Twisted would open a temporary file.
        super().gotLength(0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._is_refused:
            return
        if self._received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._is_refused:
            self.channel.loseConnection()
            return
        if self.server.is_crowded:
            logger.warning("Open files are running out, so new pages poll in place of a socket.")
            if self._wants_socket():
                self._answer(b"503 Service Unavailable", b"There is no room for a socket.\n")
                self.channel.loseConnection()
                return
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        self._drop_harmful_headers()
        super().requestReceived(command, path, version)

    def _wants_socket(self) -> bool:
        return bool((self.getHeader(b"Upgrade") or b"").lower() == b"websocket")

    def _drop_harmful_headers(self) -> None:
        headers = self.requestHeaders
        # The site needs neither of these, and a malformed one is a 500: in Daphne, then in Django.
        headers.removeHeader(b"Sec-WebSocket-Protocol")
        if any(b"*" in value for value in headers.getRawHeaders(b"Content-Type", ())):
            headers.removeHeader(b"Content-Type")

    def _refuse(self) -> None:
        self._is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        self._answer(b"413 Content Too Large", b"That is too much to send at once.\n")
        self.channel.callLater(_LINGER_SECONDS, self.transport.abortConnection)

    def _answer(self, status: bytes, text: bytes) -> None:
        self.transport.write(
            b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (status, len(text), text)
        )


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    _unread = 0

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Daphne queues messages without limit, faster than any rate limit can refuse them."""
        earlier = 0 if self.application_queue.empty() else self._unread
        self._unread = earlier + len(payload) + _BYTES_TO_QUEUE_A_MESSAGE
        if self._unread > _MOST_BYTES_UNREAD:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        # Daphne learns of a close only when it is complete, and raises on a push meanwhile.
        if self.state != self.STATE_OPEN:
            return
        # The size limit is meant for what arrives, but would apply to a whole table going out.
        self.maxMessagePayloadSize = 0
        try:
            super().serverSend(content, binary)
        finally:
            self.maxMessagePayloadSize = self.factory.maxMessagePayloadSize
