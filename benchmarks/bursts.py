"""Times bursts of moves on several servers in turn, so that the machine's drift touches all."""

import asyncio
import time
from collections.abc import Sequence
from itertools import cycle
from statistics import median
from typing import NamedTuple

from benchmarks.options import Options
from benchmarks.sites import SERVER, Site
from benchmarks.tables import ScriptedTable, pages_of


class Burst(NamedTuple):
    delays: list[float]
    cpu_seconds: dict[str, float]
    bytes_per_seat: float

    def cpu_ms_per_move(self, program: str = SERVER) -> float:
        return 1000 * self.cpu_seconds[program] / len(self.delays)


class Series(NamedTuple):
    """One server's bursts."""

    bursts: list[Burst]

    @property
    def delays(self) -> list[float]:
        return [delay for burst in self.bursts for delay in burst.delays]

    @property
    def bytes_per_seat_per_move(self) -> float:
        return sum(burst.bytes_per_seat for burst in self.bursts) / len(self.delays)

    def cpu_ms_per_move(self, program: str = SERVER) -> float:
        return median(burst.cpu_ms_per_move(program) for burst in self.bursts)

    @property
    def mean_cpu_ms_per_move(self) -> float:
        """Unlike the median, this counts work that falls in only a few of the bursts."""
        return 1000 * sum(burst.cpu_seconds[SERVER] for burst in self.bursts) / len(self.delays)

    def times(self, other: "Series") -> float:
        """The median ratio of CPU per move, each burst against its neighbour in time."""
        pairs = zip(self.bursts, other.bursts, strict=True)
        return median(mine.cpu_ms_per_move() / theirs.cpu_ms_per_move() for mine, theirs in pairs)


async def interleave(
    *contenders: tuple[Site, Sequence[ScriptedTable]], options: Options, at_once: bool = True
) -> list[Series]:
    """With `at_once` every table moves as fast as it can. Without, one move is in flight."""
    rounds = [
        [await _burst(site, tables, options.burst_seconds, at_once) for site, tables in contenders]
        for _ in range(1 + options.bursts)
    ]
    # The first round only warms the servers up.
    return [Series(list(bursts)) for bursts in zip(*rounds[1:], strict=True)]


async def _burst(
    site: Site, tables: Sequence[ScriptedTable], seconds: float, at_once: bool
) -> Burst:
    pages, delays = pages_of(tables), []
    bytes_before = sum(page.bytes_pushed for page in pages)
    meter = site.cpu_meter()
    ends_at = time.perf_counter() + seconds

    async def take_turns(some: Sequence[ScriptedTable]) -> None:
        for table in cycle(some):
            delays.append(await table.move())
            if time.perf_counter() >= ends_at:
                return

    async with asyncio.TaskGroup() as group:
        for some in [[table] for table in tables] if at_once else [tables]:
            group.create_task(take_turns(some))
    pushed = sum(page.bytes_pushed for page in pages) - bytes_before
    return Burst(delays, meter.seconds(), pushed / len(tables[0].pages))
