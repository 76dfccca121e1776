"""Who plays with whom, and what a turn shows of asking a partner to go out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.engine.state import Phase

STAYING_IN = 100  # The penalty for not going out after the partner's yes.
LARGE_HAND = 4  # A bot asks before it goes out on a partner who holds this many cards.


class Turn(NamedTuple):
    """What everyone has seen of a turn so far."""

    player: int  # Not on turn while their partner answers.
    phase: Phase = "draw"
    answer: Literal["", "yes", "no"] = ""
    has_melded: bool = False  # Whether a `meld` move has been made.


def sides_of(players: int) -> tuple[int, ...]:
    """Returns each seat's side. Four or six play as partners, who sit opposite."""
    count = players // 2 if players in (4, 6) else players
    return tuple(seat % count for seat in range(players))


def partner_of(sides: Sequence[int], seat: int) -> int | None:
    opposite = (seat + len(sides) // 2) % len(sides)
    return opposite if sides[opposite] == sides[seat] else None
