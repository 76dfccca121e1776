"""What a page does by itself: polling and reconnecting, as in static/js/table/connection.js."""

import asyncio
import random
import re
import time
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager

from websockets.exceptions import WebSocketException

from benchmarks.page import Page, PlayFailed
from tests.harness.server import ROOT

# Read from the script, so that tuning the page changes what is measured.
_SCRIPT = (ROOT / "static/js/table/connection.js").read_text(encoding="utf-8")
_SECONDS = {name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+)_MS = (\d+);", _SCRIPT)}
QUICK_POLL_SECONDS = _SECONDS["QUICK_POLL"]
SLOW_POLL_SECONDS = _SECONDS["SLOW_POLL"]
PONG_SECONDS = _SECONDS["PONG"]
LONGEST_RETRY_SECONDS = _SECONDS["LONGEST_RETRY"]
FIRST_RETRY_SECONDS = 0.5


class Connection:
    def __init__(self, page: Page) -> None:
        self.drops = 0
        self.polls = 0
        self.failed_polls = 0
        self._page = page
        self._tasks: set[asyncio.Task[None]] = set()
        # Real pages were not all opened in the same second.
        self._poll_timer = self._poll_after(random.uniform(0, SLOW_POLL_SECONDS))
        self._start(self._stay_connected())

    async def stop(self) -> None:
        # A cancellation can be lost while httpx is connecting, so it is repeated.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)
        self._poll_timer.cancel()

    async def _stay_connected(self) -> None:
        while True:
            await self._page.disconnected()
            self.drops += 1
            wait = FIRST_RETRY_SECONDS
            while not await self._reconnect_after(wait * random.uniform(0.5, 1)):
                self._start(self._poll())
                wait = min(2 * wait, LONGEST_RETRY_SECONDS)

    async def _reconnect_after(self, seconds: float) -> bool:
        await asyncio.sleep(seconds)
        try:
            await self._page.connect()
        except (OSError, WebSocketException):
            return False
        return True

    async def _poll(self) -> None:
        silent_for = time.perf_counter() - self._page.updated_at
        if self._page.is_connected and silent_for < SLOW_POLL_SECONDS:
            self._schedule_poll(SLOW_POLL_SECONDS - silent_for)
            return
        if self._page.is_connected and await self._page.answers_a_ping(PONG_SECONDS):
            self._schedule_poll(SLOW_POLL_SECONDS)
            return
        try:
            await self._page.poll()
        except PlayFailed:
            self.failed_polls += 1
            self._schedule_poll(SLOW_POLL_SECONDS)
        else:
            self.polls += 1
            self._schedule_poll(
                SLOW_POLL_SECONDS if self._page.is_connected else QUICK_POLL_SECONDS
            )

    def _schedule_poll(self, seconds: float) -> None:
        self._poll_timer.cancel()
        self._poll_timer = self._poll_after(seconds)

    def _poll_after(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, lambda: self._start(self._poll()))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


@asynccontextmanager
async def kept_connected(pages: Iterable[Page]) -> AsyncIterator[list[Connection]]:
    connections = [Connection(page) for page in pages]
    try:
        yield connections
    finally:
        await asyncio.gather(*(connection.stop() for connection in connections))
