"""What can interrupt a match: a break, and a request to take a move back."""

from datetime import datetime, timedelta
from typing import NamedTuple

from games.engine.words import say

ON_A_BREAK = say("The table is on a break. Resume play first.")
# Where others are kept waiting who did not choose the company, breaks are short and rationed.
SHORT_BREAK = timedelta(minutes=2)
BREAKS_AT_A_PUBLIC_TABLE, BREAKS_AT_A_NIGHT = 2, 1


class Pause(NamedTuple):
    """A break that is going on."""

    since: datetime
    seat: int  # Who called it.
    until: datetime | None  # When it ends by itself, if it does.
    seconds_left: float | None  # On the clock that it stopped.


class TakebackRequest(NamedTuple):
    """A match's latest request. It is kept once closed, so that no move is asked for twice."""

    version: int  # The table's, just after the move.
    until: datetime | None  # When it lapses, or None once it is closed.
    refused_by: int | None

    def has_lapsed(self, now: datetime) -> bool:
        return self.until is not None and self.until <= now
