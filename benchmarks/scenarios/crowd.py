"""Many tables, each moving at a steady pace while its pages poll as usual."""

import asyncio
import gc
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from benchmarks.connection import kept_connected
from benchmarks.options import Options
from benchmarks.page import PlayFailed
from benchmarks.report import Measure, Target, error_counts, percentile_ms
from benchmarks.sites import running_site
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable, connected, pages_of, verified_deals


async def big(storage: Storage, options: Options) -> list[Measure]:
    return await run(storage, replace(options, tables=options.most_tables))


async def run(storage: Storage, options: Options, servers: int = 1) -> list[Measure]:
    delays: list[float] = []
    errors: list[str] = []

    async def play(table: ScriptedTable, ends_at: float) -> None:
        due_at = time.perf_counter() + random.uniform(0, options.move_every)
        try:
            while max(due_at, time.perf_counter()) < ends_at:
                await asyncio.sleep(due_at - time.perf_counter())
                delays.append(await table.move())
                due_at += options.move_every
        except PlayFailed as error:
            errors.append(str(error))

    with running_site(storage) as site, site.with_servers(servers):
        async with connected(site.new_tables(options.tables)) as tables:
            async with kept_connected(pages_of(tables)) as connections:
                with _without_collection_pauses():
                    meter = site.cpu_meter()
                    ends_at = time.perf_counter() + options.crowd_seconds
                    await asyncio.gather(*(play(table, ends_at) for table in tables))
                    load = meter.percent_of_a_core()
            deals = 0 if errors else await verified_deals(tables)
        errors += site.logged_errors()
    errors += ["A socket closed."] * sum(each.drops for each in connections)
    errors += ["A poll failed."] * sum(each.failed_polls for each in connections)
    pace = f"{options.tables} tables, each every {options.move_every:g} s"
    return [
        Measure(f"Moves by {pace}", len(delays)),
        Measure("Polls answered meanwhile", sum(each.polls for each in connections)),
        Measure("Move to last seat, p50", percentile_ms(delays, 50), "ms"),
        Measure("Move to last seat, p99", percentile_ms(delays, 99), "ms", Target("under", 250)),
        *(Measure(f"{name} CPU, of one core", percent, "%") for name, percent in load.items()),
        Measure("Deals verified", deals),
        *error_counts(errors),
    ]


@contextmanager
def _without_collection_pauses() -> Iterator[None]:
    """A pause in this process would be counted as the server's delay."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
