"""The list at a night's door."""

from datetime import datetime
from typing import Any, NamedTuple

from clubs.models import MemberState, Night
from clubs.selectors.door import Arrival, arrivals_at
from clubs.selectors.members import MemberSummary, people_of


class DoorRow(NamedTuple):
    person: MemberSummary
    arrival: Arrival | None


def door_context(night: Night, now: datetime) -> dict[str, Any]:
    people, arrivals = people_of(night.club, now).values(), arrivals_at(night)
    rows = [
        DoorRow(person, arrivals.get(person.id))
        for person in people
        if person.state == MemberState.JOINED
    ]
    return {
        "rows": rows,
        "here_count": sum(arrival.is_here for arrival in arrivals.values()),
        "unticked": [row.person for row in rows if row.arrival and not row.arrival.is_here],
        "applicants": [person for person in people if person.state == MemberState.ASKED],
    }
