"""Daphne's HTTP request and socket, with the gaps that matter on a public site closed."""

import logging
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

logger = logging.getLogger(__name__)

# Hanging up on a client that is still sending would cost it the answer.
_LINGER_SECONDS = 5
_MOST_BYTES_UNREAD = 512 * 1024
_BYTES_TO_QUEUE_A_MESSAGE = 256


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
        if self.server.door.is_crowded:
            logger.warning("Open files are running out, so new pages poll in place of a socket.")
            if self._wants_socket():
                self._answer(b"503 Service Unavailable", b"There is no room for a socket.\n")
                self.channel.loseConnection()
                return
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        self._drop_harmful_headers()
        super().requestReceived(command, path, version)
        if self._wants_socket() and self.transport is None:
            # Handed over. Daphne would keep it for a second, by when it has aged in the collector.
            self.server.connections.pop(self, None)

    def _wants_socket(self) -> bool:
        return bool((self.getHeader(b"Upgrade") or b"").lower() == b"websocket")

    def _drop_harmful_headers(self) -> None:
        headers = self.requestHeaders
        # Daphne lets anyone who sends this choose the start of every link on the page.
        headers.removeHeader(b"Daphne-Root-Path")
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

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Twisted would first wait to hear that the socket has room, as it nearly always has."""
        transport = self.transport
        if transport.connected and not (transport.dataBuffer or transport._tempDataLen):
            sent = transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            transport.write(data)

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
