"""How long players at other tables wait, while something else is going on."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from benchmarks.page import PATIENCE_SECONDS, browser
from benchmarks.report import Measure, Target
from benchmarks.tables import ScriptedTable

# Does one thing, and returns the seconds that a player waited for it.
Probe: TypeAlias = Callable[[], Awaitable[float]]

_TARGET = Target("under", 500)
_PAUSE_SECONDS = 0.05


def probes_of(moving: ScriptedTable, timed: ScriptedTable) -> dict[str, Probe]:
    return {
        "a poll": partial(_poll, moving),
        "a posted move": moving.post_move,
        "a clock": timed.run_out_clock,
    }


async def waits_during(work: asyncio.Future[Any], probes: Mapping[str, Probe]) -> list[Measure]:
    waits = await asyncio.gather(*(_longest_wait(probe, work) for probe in probes.values()))
    await work
    return [
        Measure(f"  longest wait for {what}", 1000 * wait, "ms", _TARGET)
        for what, wait in zip(probes, waits, strict=True)
    ]


async def _longest_wait(probe: Probe, work: asyncio.Future[Any]) -> float:
    longest = await probe()
    while not work.done():
        await asyncio.sleep(_PAUSE_SECONDS)
        longest = max(longest, await probe())
    return longest


async def _poll(table: ScriptedTable) -> float:
    began = time.perf_counter()
    await table.pages[0].poll()
    return time.perf_counter() - began


async def open_lobby(origin: str) -> float:
    began = time.perf_counter()
    async with browser(origin, "", PATIENCE_SECONDS) as http:
        (await http.get("/")).raise_for_status()
    return time.perf_counter() - began
