"""What a table plays, and how: its game, rules, length, clock and options."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from games.engine.game import AnyGame
from games.engine.options import Length
from games.models import Takebacks

# In seconds. A clock of this or more makes a slow table.
DAY = 24 * 3600
# Strangers must not be able to hold each other up.
PUBLIC_CLOCK = 60


def has_partners(game: AnyGame, seats: int) -> bool:
    return len(set(game.rulebook.sides(seats))) < seats


class Terms(NamedTuple):
    game: AnyGame
    rules: Hashable
    size: int
    length: Length
    clock: int = 0
    public: bool = False
    rated: bool = False
    hints: bool = True
    chat: bool = True
    watchable: bool = True
    lesson: bool = False
    takebacks: str = Takebacks.ASK

    @classmethod
    def usual(cls, game: AnyGame, **changes: Any) -> "Terms":
        rules, about = game.rulebook.rules_from({}), game.about
        return cls(game, rules, about.default_seats, about.usual_length)._replace(**changes)

    @property
    def is_slow(self) -> bool:
        return self.clock >= DAY

    @property
    def has_house_rules(self) -> bool:
        return bool(self.rules != self.game.rulebook.rules_from({}))

    @property
    def has_partners(self) -> bool:
        """Says whether a full table has partners. Only then does it matter who sits where."""
        return has_partners(self.game, self.size)

    @property
    def lowest_wins(self) -> bool:
        return self.game.rulebook.lowest_wins(self.rules)
