"""How a game tells of finished deals: the result, the score sheet, and statistics."""

from collections.abc import Hashable
from typing import NamedTuple

from games.engine.words import Words


class Result(NamedTuple):
    """A finished deal, for one viewer. The site adds names, totals and places."""

    headline: Words  # Its stressed words stand between *asterisks*.
    explanation: tuple[Words, ...]  # Sentences.
    legend: Words  # What the cards count.
    medal: str  # A sign or two. Without any, the site draws a tick or a flag.
    detail: Hashable  # For templates/family/<game>/result.html.
    badge: tuple[int, Words] | None = None  # A seat, and a word to stand beside its name.


class ScoreMark(NamedTuple):
    """What a score sheet adds to a deal's row."""

    sign: str = ""  # Beside the deal's number.
    meaning: Words | None = None  # What the sign means, for the key and for screen readers.
    winner_cell: Words | None = None  # It replaces the winner's points.


class Settlement(NamedTuple):
    """Another reckoning of a finished match, for show. Places go by the totals."""

    heading: Words
    explanation: Words
    points: tuple[int, ...]  # By seat.


class Figure(NamedTuple):
    """A statistic on a profile, made from the counts that `About.tally` gives."""

    key: str
    label: Words
    over: str = ""  # Another count's key, or "deals", which the site counts for every game.
    average: bool = False  # Divided by `over`. Otherwise a count, shown as "3 of 8" if over any.
    unit: Words | None = None  # After an average, such as "a deal".
