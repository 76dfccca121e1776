"""What one move costs, stored and pushed to every seat, against the bare relay."""

from collections.abc import Sequence

from benchmarks.bursts import Series, interleave
from benchmarks.options import Options
from benchmarks.report import Measure, Target, error_counts, percentile_ms
from benchmarks.sites import Site, running_relay, running_site
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable, connected, verified_deals
from games.engine.game import AnyGame

_MOVES_IN_A_LONG_DEAL = 100


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        async with connected(site.new_tables(options.burst_tables)) as tables:
            return await _measure(site, tables, storage, options, most_times=4, most_kb=6)


async def other_game(game: AnyGame, storage: Storage, options: Options) -> list[Measure]:
    count = options.burst_tables
    with running_site(storage, "benchmarks.known_secret") as site:
        async with connected(site.new_bot_tables(game, count)) as tables:
            # Tables start at every stage of a deal, as the seeded tables of Rummy do.
            for index, table in enumerate(tables):
                for _ in range(_MOVES_IN_A_LONG_DEAL * index // count):
                    await table.move()
            return await _measure(site, tables, storage, options, most_times=None, most_kb=8)


async def _measure(
    site: Site,
    tables: Sequence[ScriptedTable],
    storage: Storage,
    options: Options,
    *,
    most_times: float | None,
    most_kb: int,
) -> list[Measure]:
    with running_relay(len(tables), len(tables[0].pages)) as (relay, groups):
        async with connected(groups):
            contenders = (site, tables), (relay, groups)
            busy, busy_relay = await interleave(*contenders, options=options)
            quiet, quiet_relay = await interleave(*contenders, options=options, at_once=False)
    deals = await verified_deals(tables)
    every_burst = Series(busy.bursts + quiet.bursts)
    pushed = every_burst.bytes_per_seat_per_move / 1000
    return [
        *_compare(f"{len(tables)} tables flat out", busy, busy_relay, storage, most_times),
        *_compare("One move at a time", quiet, quiet_relay, storage, most_times),
        Measure("Pushed per seat per move", pushed, "kB", Target("at most", most_kb)),
        Measure("Moves timed", len(every_burst.delays)),
        Measure("Deals verified", deals),
        *error_counts(site.logged_errors()),
    ]


def _compare(
    pace: str, site: Series, relay: Series, storage: Storage, most: float | None
) -> list[Measure]:
    # The target is for SQLite, where the server's CPU is the whole cost.
    target = None if storage.pids or most is None else Target("at most", most)
    return [
        Measure(f"{pace}: server CPU per move", site.cpu_ms_per_move(), "ms"),
        Measure("  the relay's", relay.cpu_ms_per_move(), "ms"),
        Measure("  against the relay", site.times(relay), "times", target),
        *(Measure(f"  {name}'s own", site.cpu_ms_per_move(name), "ms") for name in storage.pids),
        Measure("  move to last seat, p50", percentile_ms(site.delays, 50), "ms"),
        Measure("  move to last seat, p99", percentile_ms(site.delays, 99), "ms"),
        Measure("  the relay's p50", percentile_ms(relay.delays, 50), "ms"),
        Measure("  the relay's p99", percentile_ms(relay.delays, 99), "ms"),
    ]
