"""The CPU of a site where nobody moves: with nobody there, then with sockets, then with pages."""

import asyncio

from benchmarks.connection import kept_connected
from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.sites import SERVER, Site, running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected, pages_of


async def run(storage: Storage, options: Options) -> list[Measure]:
    seconds = options.idle_seconds
    with running_site(storage) as site:
        measures = await _watch(site, seconds, "nobody there", Target("under", 1))
        async with connected(site.new_tables(options.tables)) as tables:
            measures += await _watch(site, seconds, f"{options.sockets:,} idle sockets")
            async with kept_connected(pages_of(tables)):
                measures += await _watch(site, seconds, "their pages pinging too")
    return measures


async def _watch(
    site: Site, seconds: float, state: str, target: Target | None = None
) -> list[Measure]:
    meter = site.cpu_meter()
    await asyncio.sleep(seconds)
    load = meter.percent_of_a_core()
    return [
        Measure(f"Server CPU, of one core, with {state}", load.pop(SERVER), "%", target),
        *(Measure(f"  {name}'s own", percent, "%") for name, percent in load.items()),
    ]
