"""Whether memory is given back while waves of sockets open, play a move and close.

Python seldom returns freed memory to the system, so "given back" means that later waves reuse
it: once the caches are full, the server stops growing.
"""

import asyncio
import time
from statistics import median

from benchmarks.options import Options
from benchmarks.report import Measure, Target, error_counts
from benchmarks.sites import Site, running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected, pages_of, verified_deals

_PARTS = 6
# Daphne forgets closed connections once a second.
_SETTLE_SECONDS = 1.2


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        sessions = site.seat_players(options.tables)
        at_rest = site.memory()
        parts = [await _waves(site, sessions, options.soak_seconds / _PARTS) for _ in range(_PARTS)]
        async with connected(site.tables_for(sessions)) as tables:
            deals = await verified_deals(tables)
        errors = site.logged_errors()
    levels = [median(part) for part in parts]
    growth = 100 * (levels[-1] / levels[_PARTS // 2 - 1] - 1)
    return [
        Measure("Sockets opened and closed", options.sockets * sum(map(len, parts))),
        Measure("Server memory before any", at_rest / 1e6, "MB"),
        *(
            Measure(f"  between waves, in part {number} of {_PARTS}", level / 1e6, "MB")
            for number, level in enumerate(levels, 1)
        ),
        Measure("Growth over the second half", growth, "%", Target("at most", 5)),
        Measure("Deals verified", deals),
        *error_counts(errors),
    ]


async def _waves(site: Site, sessions: dict[str, list[str]], seconds: float) -> list[int]:
    """The server's memory after each wave has gone."""
    readings: list[int] = []
    ends_at = time.perf_counter() + seconds
    while not readings or time.perf_counter() < ends_at:
        async with connected(site.tables_for(sessions)) as tables:
            for table in tables:
                await table.move()
            # Half go as a phone does when it loses its signal, without a goodbye.
            for page in pages_of(tables)[::2]:
                await page.close(abruptly=True)
        await asyncio.sleep(_SETTLE_SECONDS)
        readings.append(site.memory())
    return readings
