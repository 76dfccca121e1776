"""How long a large site takes to back up and to restore, and what a backup does to a move."""

import asyncio
import resource
import subprocess
import sys
import time
from collections.abc import Mapping
from typing import Any

from benchmarks.options import Options
from benchmarks.report import Measure, Target, error_counts, percentile_ms
from benchmarks.sites import running_site
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable, connected
from tests.harness.server import ROOT, clean_environment

_PAUSE_SECONDS = 0.05


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        moves = site.store_history(options.stored_deals)
        settings, file = site.server.settings, site.server.data / "site.rummy"
        async with connected(site.new_tables(1)) as [table]:
            await table.move()
            quiet = asyncio.ensure_future(asyncio.sleep(options.load_seconds))
            before = await _moves_during(quiet, table, "A move, with no backup")
            backup = asyncio.ensure_future(_time("Backup", settings, "backup", str(file)))
            during = await _moves_during(backup, table, "A move, during the backup")
        site.server.stop()
        elsewhere = settings | storage.new_site() | {"RUMMY_DATA": site.server.data / "restored"}
        return [
            Measure(f"Moves stored, in {options.stored_deals:,} deals", moves),
            Measure("Size of the backup", file.stat().st_size / 10**6, "MB"),
            *backup.result(),
            *await _time("Restore", elsewhere, "restore", str(file)),
            *before,
            *during,
            *error_counts(site.logged_errors()),
        ]


async def _time(title: str, settings: Mapping[str, Any], *arguments: str) -> list[Measure]:
    began, cpu_before = time.perf_counter(), _childrens_cpu()
    await asyncio.to_thread(
        subprocess.check_output,
        [sys.executable, "-m", "rummy_site", *arguments],
        cwd=ROOT,
        env=clean_environment(**settings),
    )
    return [
        Measure(title, time.perf_counter() - began, "s"),
        Measure("  the command's CPU", _childrens_cpu() - cpu_before, "s"),
    ]


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


async def _moves_during(
    work: asyncio.Future[Any], table: ScriptedTable, title: str
) -> list[Measure]:
    delays = [await table.move()]
    while not work.done():
        await asyncio.sleep(_PAUSE_SECONDS)
        delays.append(await table.move())
    return [
        Measure(f"{title}, median of {len(delays)}", percentile_ms(delays, 50), "ms"),
        Measure("  the longest", percentile_ms(delays, 100), "ms", Target("under", 500)),
    ]
