"""The part of a game that is shown away from the table: in the lobby, the form and profiles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from games.engine.cards import Card
from games.engine.counting import Counting
from games.engine.lesson import Lesson
from games.engine.options import Length, Preset
from games.engine.results import Figure
from games.engine.rulebook import R
from games.engine.state import MatchScore, Outcome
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
    default_deals: int | None = None
    """With this, the usual match is so many deals, and the target is for those who choose one."""
    presets: tuple[Preset, ...] = ()
    rules_in_brief: Callable[[R], Sequence[Words]] | None = None
    """Says a choice of house rules back in a few plain lines. A game with presets needs it."""
    counting: Callable[[R, MatchScore], Counting]
    """Says how the next deal of a match is counted on a score pad."""
    lesson: Lesson
    figures: tuple[Figure, ...]
    tally: Callable[[Sequence[Outcome], R, int], dict[str, int]]
    """Counts a seat's part in a match's outcomes, under each key of the figures but "deals"."""

    @property
    def usual_length(self) -> Length:
        if self.default_deals:
            return Length(deals=self.default_deals)
        return Length(target=self.default_target)
