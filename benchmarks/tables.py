"""Tables of scripted players, who know nothing but the HTML that they are sent."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle

from benchmarks.page import PATIENCE_SECONDS, Page, PlayFailed
from games.engine.verdict import verify
from tests.harness.records import read_record

_OPENING_AT_ONCE = 8


class ScriptedTable:
    def __init__(self, origins: Sequence[str], code: str, sessions: Sequence[str]) -> None:
        """With several servers, neighbours at the table are on different ones."""
        self.pages = [Page(origin, code, key) for origin, key in zip(cycle(origins), sessions)]

    @property
    def is_between_deals(self) -> bool:
        return self.pages[0].screen.phase == "between"

    @property
    def on_turn(self) -> Page:
        return next(page for page in self.pages if page.screen.phase in ("draw", "discard"))

    async def move(self) -> float:
        """Plays one move, and returns the seconds that it took to reach the last seat."""
        if self.is_between_deals:
            await self._deal()
        mover, move = self.on_turn, self._choose()
        version, sent_at = mover.screen.version, time.perf_counter()
        await mover.move(move)
        await self._reach(version + 1, [mover, *self.pages])
        return max(page.updated_at for page in self.pages) - sent_at

    async def post_move(self, move: str | None = None) -> float:
        """Plays one move as a page with no socket does. Returns the seconds to its answer."""
        if self.is_between_deals:
            await self._deal()
        mover = self.on_turn
        version, sent_at = mover.screen.version, time.perf_counter()
        await mover.post_move(move or self._choose())
        answered_at = time.perf_counter()
        await self._reach(version + 1, self.pages)
        return answered_at - sent_at

    async def run_out_clock(self) -> float:
        """Lets a turn time out, and returns the seconds from its deadline to its end."""
        watcher = self.pages[0]
        while not (deadline := self._deadline()):
            if self.is_between_deals:
                await self._deal()
            else:
                # A bot covers anyone who times out twice, and then there is no clock.
                await asyncio.gather(*(page.come_back() for page in self.pages))
        while self._deadline() == deadline:
            await self._reach(watcher.screen.version + 1, [watcher])
        return time.time() - deadline

    def _choose(self) -> str:
        move: str = self.on_turn.screen.next_move()
        return move

    def _deadline(self) -> float:
        milliseconds = self.pages[0].screen.data("deadline")
        return 0 if self.is_between_deals else int(milliseconds or 0) / 1000

    async def _deal(self) -> None:
        version = self.pages[0].screen.version
        for page in self.pages:
            await page.ready()
        await self._reach(version + 1, self.pages)

    async def _reach(self, version: int, pages: Sequence[Page]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                for page in pages:
                    await page.reach(version)
        except TimeoutError:
            raise PlayFailed("An update did not reach every seat.") from None


def pages_of(tables: Sequence[ScriptedTable]) -> list[Page]:
    return [page for table in tables for page in table.pages]


@asynccontextmanager
async def connected(tables: Sequence[ScriptedTable]) -> AsyncIterator[Sequence[ScriptedTable]]:
    pages = pages_of(tables)

    async def connect(some: list[Page]) -> None:
        for page in some:
            await page.connect()

    try:
        async with asyncio.TaskGroup() as group:
            for first in range(_OPENING_AT_ONCE):
                group.create_task(connect(pages[first::_OPENING_AT_ONCE]))
        yield tables
    finally:
        await asyncio.gather(*(page.close() for page in pages))


async def verified_deals(tables: Sequence[ScriptedTable]) -> int:
    """Has the verifier replay every table's record, and raises its Fault if one is not valid."""
    # A record holds finished deals only, and even the shortest run should check one.
    while not tables[0].is_between_deals:
        await tables[0].move()
    records = [read_record(await table.pages[0].record()) for table in tables]
    return sum(len(verify(record).outcomes) for record in records)
