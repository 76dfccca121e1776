"""How much the server grows for each socket that is open."""

from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.sites import running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected


async def run(storage: Storage, options: Options) -> list[Measure]:
    with running_site(storage) as site:
        sessions = site.seat_players(options.tables)
        # The first sockets pay for imports, templates and threads, which no later one needs.
        async with connected(site.new_tables(2)):
            before = site.memory()
            async with connected(site.tables_for(sessions)):
                with_one_each = site.memory()
                async with connected(site.tables_for(sessions)):
                    with_two_each = site.memory()
    first = (with_one_each - before) / options.sockets / 1000
    second = (with_two_each - with_one_each) / options.sockets / 1000
    return [
        Measure("Server memory at rest", before / 1e6, "MB"),
        Measure(
            f"Per socket, of {options.sockets:,}, with its share of the table",
            first,
            "kB",
            Target("at most", 80),
        ),
        Measure("Per further socket at the same tables", second, "kB"),
    ]
