"""What clubs add to a table's page."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from clubs.models import Invitation, MemberState
from clubs.selectors.members import memberships_of, people_of
from games.models.table import Table
from games.presenters.wording import join_names


def whom_to_invite(table: Table, user_id: int, now: datetime) -> list[dict[str, Any]]:
    """For each of the player's clubs, the members who have no seat here, those online first."""
    seated = [person.user_id for person in table.people]
    clubs = []
    for membership in memberships_of(user_id).filter(state=MemberState.JOINED):
        club = membership.club
        here = set(club.members.filter(user__in=seated).values_list("pk", flat=True))
        others = [
            person
            for person in people_of(club, now).values()
            if person.state == MemberState.JOINED and person.id not in here
        ]
        if others:
            clubs.append({"club": club, "others": sorted(others, key=lambda each: not each.online)})
    return clubs


def answers(table: Table, user_id: int) -> dict[str, str]:
    """What has become of the player's invitations to this table."""
    sent = Invitation.objects.filter(match=table.id, sender__user=user_id).order_by("pk")
    names: dict[str, list[str]] = {"awaited": [], "declined": []}
    for invitation in sent.select_related("member__user"):
        if not table.player_for(invitation.member.user_id):
            names["declined" if invitation.declined else "awaited"].append(invitation.member.name)
    told = {answer: join_names(theirs) for answer, theirs in names.items() if theirs}
    return told | {"seen": sha256(repr(told).encode()).hexdigest()[:16]}
