"""The question that asks an organiser whether they really mean to start a round."""

from datetime import datetime, timedelta
from typing import Any

from clubs.models import Night
from clubs.selectors.members import people_of
from clubs.selectors.nights import expected_at

_WELL_BEFORE = timedelta(minutes=30)


def start_question(night: Night, now: datetime) -> dict[str, Any] | None:
    """Returns its context if it is well before the night, or half of the players are offline."""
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
