"""The lobby's rows for a user's clubs and invitations."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from clubs.models import Member, MemberState
from clubs.selectors.members import head_counts
from clubs.selectors.nights import next_nights
from clubs.selectors.tables import invitations_to
from games.presenters.terms import CLOCKS
from games.selectors.tables import get_table
from games.translation import as_text

_INVITATIONS_SHOWN = 6


class InvitationRow(NamedTuple):
    id: int
    game: str
    sender: str
    club: str
    clock: str
    taken: int
    seats: int


class ClubRow(NamedTuple):
    id: int
    code: str  # Blank until they are let in, because the invitation may have been renewed.
    name: str
    members: int
    online: int
    night: str
    starts_at: datetime | None


def invitations_for(user_id: int | None) -> list[InvitationRow]:
    """Returns the user's oldest few unanswered invitations."""
    invited = []
    for invitation in invitations_to(user_id)[:_INVITATIONS_SHOWN]:
        table, sender = get_table(invitation.match.code), invitation.sender
        invited.append(
            InvitationRow(
                id=invitation.pk,
                game=as_text(table.game.about.name),
                sender=sender.name,
                club=sender.club.name,
                clock=str(CLOCKS[table.terms.clock]),
                taken=table.seats_taken,
                seats=table.terms.size,
            )
        )
    return invited


def club_rows(memberships: Sequence[Member], now: datetime) -> list[ClubRow]:
    club_ids = [each.club_id for each in memberships]
    counts, soonest = head_counts(club_ids, now), next_nights(club_ids, now)
    rows = []
    for member in memberships:
        club, night = member.club, soonest.get(member.club_id)
        if member.state == MemberState.JOINED:
            news = (str(night), night.starts_at) if night else ("", None)
            rows.append(ClubRow(club.pk, club.code, club.name, *counts.get(club.pk, (0, 0)), *news))
        else:
            rows.append(ClubRow(club.pk, "", club.name, 0, 0, "", None))
    return rows
