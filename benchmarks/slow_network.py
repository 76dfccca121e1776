"""A proxy on loopback that delays all it carries, since Chromium's own emulation spares sockets."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

_PACKET = 1460


class Network(NamedTuple):
    round_trip: float  # Seconds.
    down: float  # Bits a second.
    up: float


class _Direction:
    """One way along the link, which all the connections share."""

    def __init__(self, bits_a_second: float, delay: float) -> None:
        self._speed, self._delay, self._free_at = bits_a_second / 8, delay, 0.0
        self.carried = 0

    def arrival_of(self, packet: bytes) -> float:
        self.carried += len(packet)
        self._free_at = max(self._free_at, time.monotonic()) + len(packet) / self._speed
        return self._free_at + self._delay


class SlowLink:
    """A new connection costs a round trip, as TCP's handshake does. No packet is lost."""

    url = ""

    def __init__(self, port: int, network: Network) -> None:
        self._port, self._round_trip = port, network.round_trip
        self.up = _Direction(network.up, network.round_trip / 2)
        self.down = _Direction(network.down, network.round_trip / 2)
        self.requests: list[str] = []
        self.connections: set[asyncio.Task[None]] = set()

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.connections.add(asyncio.create_task(self._relay(reader, writer)))

    async def _relay(self, asked: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            await asyncio.sleep(self._round_trip)
            answered, server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(asked, server, self.up), self._carry(answered, browser, self.down)
            )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: _Direction
    ) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, packet = await packets.get()
                await asyncio.sleep(due - time.monotonic())
                if not packet or writer.is_closing():
                    return
                writer.write(packet)

        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(deliver())
                with suppress(OSError):
                    while packet := await reader.read(_PACKET):
                        if way is self.up and packet.startswith((b"GET /", b"POST /")):
                            self.requests.append(packet.split(b" HTTP/")[0].decode())
                        packets.put_nowait((way.arrival_of(packet), packet))
                packets.put_nowait((way.arrival_of(b""), b""))
        finally:
            writer.close()


@asynccontextmanager
async def slow_link(port: int, network: Network) -> AsyncIterator[SlowLink]:
    link = SlowLink(port, network)
    listener = await asyncio.start_server(link.accept, "127.0.0.1", 0)
    link.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    try:
        yield link
    finally:
        listener.close()
        for connection in link.connections:
            connection.cancel()
        await asyncio.gather(*link.connections, return_exceptions=True)
