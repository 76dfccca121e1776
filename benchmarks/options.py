"""How large and how long the scenarios are. Each field is a command-line option."""

from dataclasses import dataclass, field
from typing import Any

from games.engine.game import AnyGame

SEATS = 4


def seats_at(game: AnyGame) -> int:
    return min(SEATS, game.rulebook.seats[-1])


def _option(default: float, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class Options:
    bursts: int = _option(7, "bursts of moves that each median is taken from")
    burst_seconds: float = _option(1.0, "length of a burst")
    burst_tables: int = _option(20, "tables that play in a burst")
    tables: int = _option(250, "tables of four sockets, wherever many are wanted")
    most_tables: int = _option(350, "tables in the big crowd")
    bot_tables: int = _option(100, "tables of hard bots, shared among the games")
    bot_seconds: float = _option(60.0, "how long the bots are watched")
    stored_deals: int = _option(100_000, "finished deals in the large database")
    long_match: int = _option(50, "deals already played in a long match")
    matches: int = _option(10_000, "matches in one player's history")
    move_every: float = _option(3.0, "seconds between the moves of a table in the crowd")
    crowd_seconds: float = _option(21.0, "how long the crowd plays")
    idle_seconds: float = _option(10.0, "how long each idle state is watched")
    zipped_matches: int = _option(300, "matches in each zip of the slow work")
    log_ins: int = _option(24, "log-ins sent at once")
    undos: int = _option(2000, "undos tried in one turn, unless one is refused")
    load_seconds: float = _option(5.0, "the least time that each kind of slow work is watched")
    night_players: int = _option(240, "players at a large club night")
    nights: int = _option(1000, "nights that an old club has held")
    review_matches: int = _option(200, "matches that are reviewed, of each game at each level")
    strength_matches: int = _option(1000, "matches that a hard bot plays against each opponent")
    strength_seed: int = _option(3000, "the seed of those matches' decks")
    soak_seconds: float = _option(600.0, "length of the soak")

    @property
    def sockets(self) -> int:
        return self.tables * SEATS
