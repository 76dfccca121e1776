"""The part of a game that plays it: bots, hints and the review."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from games.engine.advice import Hint
from games.engine.assessment import Reviewer
from games.engine.rulebook import M, V

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, eq=False, kw_only=True)
class Bots(Generic[V, M]):
    """A bot is given the view of the seat on turn, and a seed. The same two give the same move."""

    levels: Mapping[str, Callable[[V, int], M]]
    """The bot for each of LEVELS. Its moves are spelt out in full."""
    fallback: Callable[[V], M]
    """Moves when a bot fails or is late. It is quick and sensible, and leads to the turn's end."""
    hint: Callable[[V, int], Hint]
    beginner_hint: Callable[[V, int], Hint] | None = None
    """Replaces `hint` against easy bots alone, if the best play would puzzle a beginner."""
    reviewer: Reviewer[V, M]
