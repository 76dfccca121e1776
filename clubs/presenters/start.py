"""The question that asks an organiser whether they really mean to start a round."""

from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from clubs.seating_layout import BOT
from clubs.selectors.members import people_of
from clubs.selectors.seating import NextRound

_WELL_BEFORE = timedelta(minutes=30)


def start_question(shown: NextRound, now: datetime) -> dict[str, Any] | None:
    """Returns its context if it is well before the night, or half who need a screen are offline."""
    night, real = shown.night, shown.layout.real
    on_screens = (table for number, table in enumerate(shown.tables) if number not in real)
    players = set(chain(*on_screens)) - {BOT}
    people = people_of(night.club, now).values()
    missing = [person for person in people if person.id in players and not person.online]
    is_early = not night.round and night.starts_at - now > _WELL_BEFORE
    if not (is_early or (missing and 2 * len(missing) >= len(players))):
        return None
    return {
        "night": night,
        "round": night.round + 1,
        "seen": shown.digest,
        "is_early": is_early,
        "missing": missing,
        "players": len(players),
    }
