"""The part of a table's page that invites club members by name."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from clubs.models import MemberState
from clubs.selectors.members import joined_clubs, member_ids_of, people_of
from clubs.selectors.tables import invitations_from
from games.models.table import Table
from games.presenters.wording import join_names


def whom_to_invite(table: Table, user_id: int, now: datetime) -> list[dict[str, Any]]:
    """Lists, for each of the player's clubs, the members with no seat here, those online first."""
    seated = [person.user_id for person in table.people]
    clubs = []
    for club in joined_clubs(user_id):
        here = member_ids_of(club, seated)
        others = [
            person
            for person in people_of(club, now).values()
            if person.state == MemberState.JOINED and person.id not in here and not person.no_device
        ]
        if others:
            clubs.append({"club": club, "others": sorted(others, key=lambda each: not each.online)})
    return clubs


def answers(table: Table, user_id: int) -> dict[str, str]:
    """Returns the names of those who have declined the player's invitations, or not answered."""
    names: dict[str, list[str]] = {"awaited": [], "declined": []}
    for invitation in invitations_from(user_id, table.id):
        if not table.player_for(invitation.member.user_id):
            names["declined" if invitation.declined else "awaited"].append(invitation.member.name)
    told = {answer: join_names(theirs) for answer, theirs in names.items() if theirs}
    return told | {"seen": sha256(repr(told).encode()).hexdigest()[:16]}
