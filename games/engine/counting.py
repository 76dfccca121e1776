"""What a score pad tells those who play a deal with real cards."""

from typing import NamedTuple

from games.engine.words import Words


class Counting(NamedTuple):
    how: tuple[Words, ...]  # What each side scores for the deal, in a few sentences.
    scoreless: int = 0  # How many sides usually score nothing, and so may be left blank.
    notes: tuple[Words, ...] = ()  # By seat: what the score so far asks of them in this deal.
