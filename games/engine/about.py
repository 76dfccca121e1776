"""The part of a game that is shown away from the table: in the lobby, the form and profiles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from games.engine.cards import Card
from games.engine.lesson import Lesson
from games.engine.options import Preset
from games.engine.results import Figure
from games.engine.rulebook import R
from games.engine.state import Outcome
from games.engine.words import Words


@dataclass(frozen=True, eq=False, kw_only=True)
class About(Generic[R]):
    name: Words
    tagline: Words
    clue: Words
    """How someone who does not know its name would describe it: "The one where you…"."""
    other_names: Words
    """A sentence that gives what else people call it."""
    summary: Words
    """How the game is played, in one paragraph."""
    cover: tuple[Card, Card, Card]
    default_seats: int
    targets: range
    default_target: int
    presets: tuple[Preset, ...] = ()
    lesson: Lesson
    figures: tuple[Figure, ...]
    tally: Callable[[Sequence[Outcome], R, int], dict[str, int]]
    """Counts a seat's part in a match's outcomes, under each key of the figures but "deals"."""
