"""How long every open page takes to have a socket and the table again after a restart."""

import asyncio
import math
import time
from collections.abc import Callable

from benchmarks.connection import kept_connected
from benchmarks.options import Options
from benchmarks.page import Page
from benchmarks.report import Measure, Target, error_counts
from benchmarks.sites import running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected, pages_of, verified_deals

_GIVE_UP_SECONDS = 90


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        async with connected(site.new_tables(options.tables)) as tables:
            await asyncio.gather(*(table.move() for table in tables))
            pages = pages_of(tables)
            versions = {page: page.screen.version for page in pages}
            async with kept_connected(pages) as connections:
                stopped_at = time.perf_counter()

                def is_current(page: Page) -> bool:
                    is_back = page.is_connected and page.updated_at > stopped_at
                    return is_back and page.screen.version == versions[page]

                await asyncio.to_thread(site.server.stop)
                site.server.launch()
                first = await _when(lambda: any(map(is_current, pages))) - stopped_at
                last = await _when(lambda: all(map(is_current, pages))) - stopped_at
            deals = 0
            if math.isfinite(last):
                await asyncio.gather(*(table.move() for table in tables))
                deals = await verified_deals(tables)
        errors = site.logged_errors()
    return [
        Measure("From the stop signal to the first socket back", first, "s"),
        Measure(f"  to all {len(pages):,} current", last, "s", Target("at most", 20)),
        Measure("Polls answered meanwhile", sum(each.polls for each in connections)),
        Measure("Polls that failed", sum(each.failed_polls for each in connections)),
        Measure("Deals verified, after a further move at every table", deals),
        *error_counts(errors),
    ]


async def _when(holds: Callable[[], bool]) -> float:
    """Waits for the condition, and returns the time then, or infinity if it never holds."""
    gives_up_at = time.perf_counter() + _GIVE_UP_SECONDS
    while not holds():
        if time.perf_counter() > gives_up_at:
            return math.inf
        await asyncio.sleep(0.05)
    return time.perf_counter()
