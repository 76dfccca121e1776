"""How late bots and clocks run, when many tables are played by hard bots alone."""

import asyncio
import json
import re
import time

from benchmarks import short_clock
from benchmarks.options import Options
from benchmarks.page import PATIENCE_SECONDS, Page
from benchmarks.report import Measure, Target, error_counts, percentile_ms
from benchmarks.sites import running_site
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable, connected, pages_of

_TARGET = Target("under", 1000)
# The site's own pauses: before a bot's move, before one that follows a meld from several packs,
# and before a deal. Then how long after a move `data-patience` falls, in a deal and between two.
_DELAY, _BRISK_DELAY, _PAUSE = 0.9, 0.3, 6
_PATIENCE, _PATIENCE_BETWEEN_DEALS = 120, 60


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage, short_clock.__name__, RUMMY_BOT_DELAY=str(_DELAY)) as site:
        [timed] = site.new_tables(1, clock=short_clock.SECONDS)
        async with connected(site.seat_bots(options.bot_tables)) as tables, connected([timed]):
            meter, ends_at = site.cpu_meter(), time.time() + options.bot_seconds
            watched = [_watch_bots(page, ends_at) for page in pages_of(tables)]
            clocks, *by_table = await asyncio.gather(_watch_clock(timed, ends_at), *watched)
            bots = [late for lateness in by_table for late in lateness]
            load = meter.percent_of_a_core()
        errors = site.logged_errors()
        simple = sum("A simple move" in warning for warning in site.logged("WARNING"))
    return [
        Measure(f"Moves by {options.bot_tables} tables of hard bots", len(bots)),
        Measure("A bot's move is late by, p50", percentile_ms(bots, 50), "ms"),
        Measure("  p99", percentile_ms(bots, 99), "ms"),
        Measure("  at most", percentile_ms(bots, 100), "ms", _TARGET),
        Measure("Clocks run out meanwhile", len(clocks)),
        Measure("  the latest is late by", percentile_ms(clocks, 100), "ms", _TARGET),
        Measure("Simple moves made because a bot was slow", simple),
        *(Measure(f"{name} CPU, of one core", percent, "%") for name, percent in load.items()),
        *error_counts(errors),
    ]


async def _watch_clock(table: ScriptedTable, ends_at: float) -> list[float]:
    lateness: list[float] = []
    while not lateness or time.time() < ends_at:
        lateness.append(await table.run_out_clock())
    return lateness


async def _watch_bots(page: Page, ends_at: float) -> list[float]:
    """Returns the seconds from when each move or deal was due until a spectator saw it."""
    lateness: list[float] = []
    await asyncio.wait_for(page.reach(1), PATIENCE_SECONDS)
    listed = _listed(page)
    while not lateness or time.time() < ends_at:
        earlier, listed = listed, _listed(page)
        # The first new line is the move's own, and the rest are what it caused.
        own, *caused = [line for line in listed if line not in earlier] or [""]
        is_final = any('data-kind="foot"' in line for line in caused)
        due_at = _next_due(page, follows_a_meld="data-undoable" in own and not is_final)
        await asyncio.wait_for(page.reach(page.screen.version + 1), PATIENCE_SECONDS)
        lateness.append(time.time() - due_at)
    return lateness


def _listed(page: Page) -> list[str]:
    return re.findall(r"<li [^>]+>", page.screen.regions["moves"])


def _next_due(page: Page, *, follows_a_meld: bool) -> float:
    screen = page.screen
    patience: float = int(screen.data("patience")) / 1000
    if "live" not in screen.data("flags").split():
        return patience - _PATIENCE_BETWEEN_DEALS + _PAUSE
    is_brisk = follows_a_meld and json.loads(screen.data("terms", "seal")).get("packs", 1) > 1
    return patience - _PATIENCE + (_BRISK_DELAY if is_brisk else _DELAY)
