"""Whether a move costs more on a site that has grown than on a fresh one beside it."""

from collections.abc import Sequence
from itertools import cycle

from benchmarks.bursts import interleave
from benchmarks.options import Options
from benchmarks.report import Measure, Target, error_counts
from benchmarks.sites import Site, running_site
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable, connected, pages_of, verified_deals


async def idle_sockets(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        tables = site.new_tables(options.burst_tables)
        async with connected(site.new_tables(options.tables)):
            burden = f"with {options.sockets:,} idle sockets"
            return await _against_a_fresh_site(burden, site, tables, storage, options)


async def stored_deals(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        moves = site.store_history(options.stored_deals)
        tables = site.new_tables(options.burst_tables)
        burden = f"with {options.stored_deals:,} stored deals"
        measures = await _against_a_fresh_site(burden, site, tables, storage, options)
    return [*measures, Measure("Moves stored beforehand", moves)]


async def long_match(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        tables = site.new_tables(options.burst_tables, deals_played=options.long_match)
        burden = f"after {options.long_match} deals"
        return await _against_a_fresh_site(burden, site, tables, storage, options)


async def languages(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        tables = site.new_tables(options.burst_tables)
        for page, language in zip(pages_of(tables), cycle(("en", "es", "de"))):
            page.language = language
        burden = "with three languages at each table"
        return await _against_a_fresh_site(burden, site, tables, storage, options, most=1.3)


async def _against_a_fresh_site(
    burden: str,
    site: Site,
    tables: Sequence[ScriptedTable],
    storage: Storage,
    options: Options,
    most: float = 1.25,
) -> list[Measure]:
    with running_site(storage) as fresh_site:
        async with connected(fresh_site.new_tables(len(tables))) as others, connected(tables):
            grown, fresh = await interleave((site, tables), (fresh_site, others), options=options)
            deals = await verified_deals(tables) + await verified_deals(others)
        errors = site.logged_errors() + fresh_site.logged_errors()
    pushed = grown.bytes_per_seat_per_move / 1000
    by_means = grown.mean_cpu_ms_per_move / fresh.mean_cpu_ms_per_move
    return [
        Measure(f"Server CPU per move {burden}", grown.cpu_ms_per_move(), "ms"),
        Measure("  on a fresh site", fresh.cpu_ms_per_move(), "ms"),
        Measure("  against the fresh site", grown.times(fresh), "times", Target("at most", most)),
        Measure("  the same, by means and not medians", by_means, "times"),
        *(
            Measure(f"  {name}'s own, {which}", series.cpu_ms_per_move(name), "ms")
            for name in storage.pids
            for which, series in ((burden, grown), ("on a fresh site", fresh))
        ),
        Measure("Pushed per seat per move", pushed, "kB", Target("at most", 6)),
        Measure("Deals verified", deals),
        *error_counts(errors),
    ]
