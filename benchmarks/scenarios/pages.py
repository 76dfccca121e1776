"""Whether history, a profile and the leaderboard slow down with ten times the matches."""

import time
from collections.abc import Mapping
from statistics import median

import httpx

from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.sites import Site, running_site
from benchmarks.storage import Storage

_PAGES = {
    "History": "/history/",
    "History, by opponent": "/history/?opponent={opponent}",
    "History, by result": "/history/?result=abandoned",
    "Profile": "/players/{name}/",
    "Leaderboard": "/leaderboard/",
}
_REQUESTS_IN_A_BURST = 5


async def run(storage: Storage, options: Options) -> list[Measure]:
    sizes = options.matches, options.matches // 10
    measures = []
    with running_site(storage) as large, running_site(storage) as small:
        careers = {large: large.store_career(sizes[0]), small: small.store_career(sizes[1])}
        for title, path in _PAGES.items():
            many, few = median_ms(careers, path, options)
            measures += [
                Measure(f"{title}, with {sizes[0]:,} matches", many, "ms"),
                Measure(f"  against {sizes[1]:,}", many / few, "times", Target("at most", 2)),
            ]
    return measures


def median_ms(seeded: Mapping[Site, Mapping[str, str]], path: str, options: Options) -> list[float]:
    """Times a page on each site in turn. Each site's seed has a session, and fills in the path."""
    timings: dict[Site, list[float]] = {site: [] for site in seeded}
    with httpx.Client(trust_env=False) as http:
        for _ in range(options.bursts * _REQUESTS_IN_A_BURST):
            for site, seed in seeded.items():
                url = site.server.url + path.format(**seed)
                cookie = {"Cookie": seed["session"]}
                began = time.perf_counter()
                http.get(url, headers=cookie).raise_for_status()
                timings[site].append(1000 * (time.perf_counter() - began))
    return list(map(median, timings.values()))
