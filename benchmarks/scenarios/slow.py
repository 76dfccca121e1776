"""How long other players wait while the server has slow work to do."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import TypeAlias

from benchmarks import loads, short_clock
from benchmarks.club_night import crowd_for
from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.sites import PlannedNight, running_site
from benchmarks.storage import Storage
from benchmarks.tables import connected
from benchmarks.waits import Probe, open_lobby, probes_of, waits_during

Load: TypeAlias = Callable[[], Awaitable[None]]


async def run(storage: Storage, options: Options) -> list[Measure]:
    mail = loads.SilentMailServer()
    async with mail.listening():
        with running_site(storage, short_clock.__name__, EMAIL_URL=mail.url) as site:
            origin = site.server.url
            archive = site.store_archive(options.zipped_matches)
            members = site.store_members(options.log_ins)
            night = site.store_night("canasta", options.night_players)
            [timed] = site.new_tables(1, clock=short_clock.SECONDS)
            moving, undoing = site.new_tables(2)
            work: dict[str, Load] = {
                "No slow work": partial(asyncio.sleep, 0),
                "A frozen bot process": partial(loads.frozen_bots, site.server.process.pid),
                f"Six zips of {options.zipped_matches} matches": partial(
                    loads.zips, origin, archive
                ),
                f"{options.log_ins} log-ins at once": partial(loads.log_ins, origin, members),
                "Six matches being reviewed": partial(loads.reviews, origin, archive),
                "Meld and undo, to the limit": partial(
                    loads.melds_and_undos, undoing, options.undos
                ),
                # Late, since the mail is still being tried after its requests are answered.
                "Six resets with a silent mail server": partial(
                    loads.resets, origin, list(members.values()), mail
                ),
            }
            probes = probes_of(moving, timed)
            measures = []
            async with connected([timed, moving, undoing]):
                for title, load in work.items():
                    measures += await _measure(title, load, probes, options.load_seconds)
                measures += await _club_night(site.server.url, night, probes, options)
            return measures


async def _club_night(
    origin: str, night: PlannedNight, probes: Mapping[str, Probe], options: Options
) -> list[Measure]:
    """Measures a club night. It must come last, because its tables play on."""
    members, seconds = f"{len(night.players)} members", options.load_seconds
    probes = {**probes, "a stranger's lobby": partial(open_lobby, origin)}
    async with crowd_for(origin, night) as crowd:
        arriving = await _measure(f"{members} opening a night's page", crowd.arrive, probes, 0)
        waiting = await _measure(
            f"{members} waiting on it", partial(asyncio.sleep, 0), probes, seconds
        )
        seated, *waits = await _measure(
            f"{members} going to their tables", crowd.go_to_tables, probes, 0
        )
    return [*arriving, *waiting, seated._replace(target=Target("under", 10)), *waits]


async def _measure(
    title: str, load: Load, probes: Mapping[str, Probe], at_least: float
) -> list[Measure]:
    began = time.perf_counter()
    waits = await waits_during(asyncio.gather(load(), asyncio.sleep(at_least)), probes)
    return [Measure(title, time.perf_counter() - began, "s"), *waits]
