"""What one move costs, stored and pushed to four seats, against the bare relay."""

from benchmarks.bursts import Series, interleave
from benchmarks.options import Options
from benchmarks.report import Measure, Target, error_counts, percentile_ms
from benchmarks.sites import running_relay, running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected, verified_deals


async def run(storage: Storage, options: Options) -> list[Measure]:
    count = options.burst_tables
    with running_site(storage) as site, running_relay(count) as (relay, groups):
        async with connected(site.new_tables(count)) as tables, connected(groups):
            contenders = (site, tables), (relay, groups)
            busy, busy_relay = await interleave(*contenders, options=options)
            quiet, quiet_relay = await interleave(*contenders, options=options, at_once=False)
            deals = await verified_deals(tables)
        errors = site.logged_errors()
    every_burst = Series(busy.bursts + quiet.bursts)
    pushed = every_burst.bytes_per_seat_per_move / 1000
    return [
        *_compare(f"{count} tables flat out", busy, busy_relay, storage),
        *_compare("One move at a time", quiet, quiet_relay, storage),
        Measure("Pushed per seat per move", pushed, "kB", Target("at most", 6)),
        Measure("Moves timed", len(every_burst.delays)),
        Measure("Deals verified", deals),
        *error_counts(errors),
    ]


def _compare(pace: str, site: Series, relay: Series, storage: Storage) -> list[Measure]:
    # The target is for SQLite, where the server's CPU is the whole cost.
    target = None if storage.pids else Target("at most", 5)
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
