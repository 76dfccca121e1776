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


class Mark(NamedTuple):
    """What a score sheet adds to a deal's row."""

    sign: str = ""  # Beside the deal's number.
    meaning: Words | None = None  # Of the sign, for the sheet's key and for a screen reader.
    winner_cell: Words | None = None  # In place of the winner's points.


class Settlement(NamedTuple):
    """Another reckoning of a finished match, for show. Places go by the totals."""

    heading: Words
    explanation: Words
    points: tuple[int, ...]  # By seat.


class Figure(NamedTuple):
    """A statistic on a profile, from the counts that `Game.tally` gives."""

    key: str
    label: Words
    over: str = ""  # Another count's key, or "deals", which the site counts for every game.
    average: bool = False  # Divided by `over`. Otherwise a count, shown as "3 of 8" if over any.
    unit: Words | None = None  # After an average, such as "a deal".
