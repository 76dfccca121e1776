"""The question put to an organiser whose tap on Start looks like a slip."""

from datetime import datetime, timedelta
from typing import Any

from clubs.models import Night
from clubs.selectors.members import people_of
from clubs.selectors.nights import expected_at

_WELL_BEFORE = timedelta(minutes=30)


def start_question(night: Night, now: datetime) -> dict[str, Any] | None:
    """There is one well before the night's hour, or with half of its players offline."""
    players = set(expected_at(night))
    people = people_of(night.club, now).values()
    missing = [person for person in people if person.id in players and not person.online]
    is_early = not night.round and night.starts_at - now > _WELL_BEFORE
    if not players or not (is_early or 2 * len(missing) >= len(players)):
        return None
    return {
        "night": night,
        "round": night.round + 1,
        "is_early": is_early,
        "missing": missing,
        "players": len(players),
    }
