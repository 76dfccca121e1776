"""Seating a large club night, and whether a club's page slows down with ten times the nights."""

import asyncio
import time

from benchmarks import short_clock
from benchmarks.club_night import start_round
from benchmarks.options import Options
from benchmarks.page import PATIENCE_SECONDS, browser
from benchmarks.report import Measure, Target, error_counts
from benchmarks.scenarios.pages import median_ms
from benchmarks.sites import Site, running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected
from benchmarks.waits import probes_of, waits_during

# Gin needs the most tables, and Canasta's partners make the seating hardest to draw.
_GAMES = ("gin", "canasta")


async def night(storage: Storage, options: Options) -> list[Measure]:
    measures = []
    for game in _GAMES:
        with running_site(storage, short_clock.__name__) as site:
            measures += await _seat_a_round(site, game, options)
    return measures


async def _seat_a_round(site: Site, game: str, options: Options) -> list[Measure]:
    planned = site.store_night(game, options.night_players)
    [timed], [moving] = site.new_tables(1, clock=short_clock.SECONDS), site.new_tables(1)
    origin, path = site.server.url, planned.path

    async def start() -> float:
        async with browser(origin, planned.organiser, PATIENCE_SECONDS) as http:
            await http.get(path)
        began = time.perf_counter()
        await start_round(origin, planned)
        return time.perf_counter() - began

    async with connected([timed, moving]):
        await moving.post_move()  # A server's first move is slow, even when it is idle.
        starting = asyncio.ensure_future(start())
        waits = await waits_during(starting, probes_of(moving, timed))
    [page_ms] = median_ms({site: {"path": path, "session": planned.players[0]}}, "{path}", options)
    title = f"Seating {options.night_players} players for {game}"
    return [
        Measure(title, starting.result(), "s", Target("under", 2)),
        *waits,
        Measure("  the night's page then, for a player", page_ms, "ms"),
        *error_counts(site.logged_errors()),
    ]


async def club_page(storage: Storage, options: Options) -> list[Measure]:
    many, few = options.nights, max(options.nights // 10, 1)
    with running_site(storage) as old, running_site(storage) as young:
        clubs = {old: old.store_nights(many), young: young.store_nights(few)}
        after_many, after_few = median_ms(clubs, "{path}", options)
    return [
        Measure(f"A club's page, after {many:,} nights", after_many, "ms"),
        Measure(f"  against {few:,}", after_many / after_few, "times", Target("at most", 2)),
    ]
