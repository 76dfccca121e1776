"""The scenarios by name. Each starts its own servers, stops them, and returns its measures."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from benchmarks.options import Options
from benchmarks.report import Measure
from benchmarks.scenarios import (
    clubs,
    crowd,
    growth,
    idle,
    memory,
    move,
    pages,
    restart,
    slow,
    soak,
)
from benchmarks.storage import Storage


class Scenario(NamedTuple):
    run: Callable[[Storage, Options], Awaitable[list[Measure]]]
    summary: str
    on_both_databases: bool = False
    by_default: bool = True


SCENARIOS = {
    "move": Scenario(move.run, "what a move costs, against a bare relay", on_both_databases=True),
    "canasta": Scenario(move.canasta, "the same for a move of Canasta, with partners"),
    "idle-sockets": Scenario(growth.idle_sockets, "that cost with many idle sockets"),
    "stored-deals": Scenario(growth.stored_deals, "that cost with a large database"),
    "long-match": Scenario(growth.long_match, "that cost late in a long match"),
    "languages": Scenario(growth.languages, "that cost with three languages at a table"),
    "crowd": Scenario(crowd.run, "many tables at a human pace", on_both_databases=True),
    "memory": Scenario(memory.run, "memory per open socket", on_both_databases=True),
    "restart": Scenario(restart.run, "every page finding its way back after a restart"),
    "idle": Scenario(idle.run, "the CPU of a site where nobody moves"),
    "pages": Scenario(
        pages.run, "history, profile and leaderboard on a large site", on_both_databases=True
    ),
    "slow": Scenario(slow.run, "others' waits during slow work", on_both_databases=True),
    "club-night": Scenario(clubs.night, "seating a large night's round", on_both_databases=True),
    "club-page": Scenario(
        clubs.club_page, "a club's page after many nights", on_both_databases=True
    ),
    "soak": Scenario(soak.run, "memory while sockets come and go", by_default=False),
}
