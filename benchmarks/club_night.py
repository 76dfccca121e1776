"""A club's members, waiting on a night's page as browsers do, and then going to their tables."""

import asyncio
import html
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from benchmarks.page import PATIENCE_SECONDS, Page, PlayFailed, browser
from benchmarks.sites import PlannedNight

_POLL = re.compile(r'hx-get="([^"]+/news/[^"]*)"\s+hx-trigger="every (\d+)s')
_MY_TABLE = re.compile(r'href="/t/(\w+)/"\s+data-my-table')


class Member:
    def __init__(self, origin: str, session: str, closing: AsyncExitStack) -> None:
        self._origin, self._session, self._closing = origin, session, closing
        self._http = browser(origin, session, PATIENCE_SECONDS)
        closing.push_async_callback(self._http.aclose)
        self._shown = ""

    async def open(self, path: str) -> None:
        """Fetches the path. An empty answer, which means no change, keeps what was shown."""
        answer = (await self._http.get(path)).raise_for_status()
        self._shown = answer.text or self._shown

    async def wait_and_sit_down(self, head_start: float) -> None:
        """Polls until there is a table to go to. `head_start` is cut from the first wait."""
        while not (table := _MY_TABLE.search(self._shown)):
            poll = _POLL.search(self._shown)
            if poll is None:
                raise PlayFailed("A night's page does not poll.")
            await asyncio.sleep(int(poll[2]) * (1 - head_start))
            head_start = 0
            await self.open(html.unescape(poll[1]))
        await self.open(f"/t/{table[1]}/")
        page = Page(self._origin, table[1], self._session)
        self._closing.push_async_callback(page.close)
        await page.connect()


class Crowd:
    def __init__(self, origin: str, night: PlannedNight, closing: AsyncExitStack) -> None:
        self._origin, self._night = origin, night
        self._members = [Member(origin, session, closing) for session in night.players]
        self.waits: list[asyncio.Task[None]] = []

    async def arrive(self) -> None:
        """They open the page one after another, and those who have it open keep polling."""
        for number, member in enumerate(self._members):
            await member.open(self._night.path)
            spread = number / len(self._members)
            self.waits.append(asyncio.create_task(member.wait_and_sit_down(spread)))

    async def go_to_tables(self) -> None:
        """Starts the round. Returns once each has their table's page and its socket."""
        await start_round(self._origin, self._night)
        await asyncio.gather(*self.waits)


async def start_round(origin: str, night: PlannedNight) -> None:
    async with browser(origin, night.organiser, PATIENCE_SECONDS) as http:
        answer = await http.post(f"{night.path}start/")
    if answer.status_code != 302:
        raise PlayFailed(f"The round was not seated: {answer.text}")


@asynccontextmanager
async def crowd_for(origin: str, night: PlannedNight) -> AsyncIterator[Crowd]:
    async with AsyncExitStack() as closing:
        crowd = Crowd(origin, night, closing)
        try:
            yield crowd
        finally:
            for wait in crowd.waits:
                wait.cancel()
