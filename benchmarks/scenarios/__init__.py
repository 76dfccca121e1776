"""The scenarios by name. Each starts its own servers, stops them, and returns its measures."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from benchmarks.options import Options
from benchmarks.report import Measure
from benchmarks.scenarios import (
    backup,
    bots,
    clubs,
    crowd,
    growth,
    idle,
    memory,
    move,
    pages,
    phone,
    restart,
    review,
    slow,
    soak,
    strength,
)
from benchmarks.storage import Storage
from games.engine.record import DEFAULT_GAME
from games.family import GAMES

_BOTH = ("sqlite", "postgresql")


class Scenario(NamedTuple):
    run: Callable[[Storage, Options], Awaitable[list[Measure]]]
    summary: str
    databases: tuple[str, ...] = ("sqlite",)
    by_default: bool = True


SCENARIOS = {
    "move": Scenario(move.run, "what a move costs, against a bare relay", _BOTH),
    **{
        key: Scenario(partial(move.other_game, game), f"the same for a move of {game.about.name}")
        for key, game in GAMES.items()
        if key != DEFAULT_GAME
    },
    "idle-sockets": Scenario(growth.idle_sockets, "that cost with many idle sockets"),
    "stored-deals": Scenario(growth.stored_deals, "that cost with a large database"),
    "long-match": Scenario(growth.long_match, "that cost late in a long match"),
    "languages": Scenario(growth.languages, "that cost with three languages at a table"),
    "crowd": Scenario(crowd.run, "many tables at a human pace", _BOTH),
    "big-crowd": Scenario(crowd.big, "more of them"),
    "two-servers": Scenario(
        partial(crowd.run, servers=2), "the crowd, with each table split between two", _BOTH[1:]
    ),
    "bots": Scenario(bots.run, "how late bots and clocks run among many hard bots", _BOTH),
    "memory": Scenario(memory.run, "memory per open socket", _BOTH),
    "restart": Scenario(restart.run, "every page finding its way back after a restart"),
    "idle": Scenario(idle.run, "the CPU of a site where nobody moves"),
    "pages": Scenario(pages.run, "history, profile and leaderboard on a large site", _BOTH),
    "phone": Scenario(phone.run, "a first visit and a move, in Chromium on a slow connection"),
    "slow": Scenario(slow.run, "others' waits during slow work", _BOTH),
    "backup": Scenario(backup.run, "a large site's backup and restore, and moves meanwhile", _BOTH),
    "club-night": Scenario(clubs.night, "seating a large night's round", _BOTH),
    "club-page": Scenario(clubs.club_page, "a club's page after many nights", _BOTH),
    "soak": Scenario(soak.run, "memory while sockets come and go", by_default=False),
    "review": Scenario(
        partial(review.run, list(GAMES.values())), "how well the review judges", by_default=False
    ),
    **{
        f"review-{key}": Scenario(
            partial(review.run, [game]), f"the same for {game.about.name} alone", by_default=False
        )
        for key, game in GAMES.items()
    },
    "strength": Scenario(
        partial(strength.run, list(strength.TARGETS)),
        "today's hard bots against those of 2.0",
        by_default=False,
    ),
    **{
        f"strength-{key}": Scenario(
            partial(strength.run, [key]),
            f"the same for {GAMES[key].about.name} alone",
            by_default=False,
        )
        for key in strength.TARGETS
    },
}
