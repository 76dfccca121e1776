"""Whether history, a profile and the leaderboard slow down with ten times the matches."""

import time
from statistics import median

import httpx

from benchmarks.options import Options
from benchmarks.page import session_cookie
from benchmarks.report import Measure, Target
from benchmarks.sites import running_site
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
    with running_site(storage) as large, running_site(storage) as small, httpx.Client() as http:
        careers = {large: large.store_career(sizes[0]), small: small.store_career(sizes[1])}
        for title, path in _PAGES.items():
            timings: dict[object, list[float]] = {site: [] for site in careers}
            for _ in range(options.bursts * _REQUESTS_IN_A_BURST):
                for site, career in careers.items():
                    cookie = {"Cookie": session_cookie(career["session"])}
                    began = time.perf_counter()
                    http.get(
                        site.server.url + path.format(**career), headers=cookie
                    ).raise_for_status()
                    timings[site].append(1000 * (time.perf_counter() - began))
            many, few = map(median, timings.values())
            measures += [
                Measure(f"{title}, with {sizes[0]:,} matches", many, "ms"),
                Measure(f"  against {sizes[1]:,}", many / few, "times", Target("at most", 2)),
            ]
    return measures
