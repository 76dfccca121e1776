"""What clubs add to the lobby."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count

from clubs.models import Member, MemberState, Night
from clubs.selectors.members import is_online
from clubs.selectors.nights import NEWS_FOR
from clubs.selectors.tables import unanswered_invitations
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
    """The oldest few. Answering one brings the next."""
    mine = unanswered_invitations().filter(member__user=user_id).order_by("pk")
    invited = []
    for invitation in mine.select_related("match", "sender__user", "sender__club")[
        :_INVITATIONS_SHOWN
    ]:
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
    members = Member.objects.filter(club__in=club_ids, state=MemberState.JOINED).values_list("club")
    counted = members.annotate(Count("pk"), online=Count("pk", filter=is_online(now)))
    counts = {club_id: (everyone, online) for club_id, everyone, online in counted}
    to_come = Night.objects.filter(club__in=club_ids, closed=False, starts_at__gt=now - NEWS_FOR)
    soonest = {night.club_id: night for night in to_come.defer("drawn").order_by("-starts_at")}
    rows = []
    for member in memberships:
        club, night = member.club, soonest.get(member.club_id)
        if member.state == MemberState.JOINED:
            news = (str(night), night.starts_at) if night else ("", None)
            rows.append(ClubRow(club.pk, club.code, club.name, *counts.get(club.pk, (0, 0)), *news))
        else:
            rows.append(ClubRow(club.pk, "", club.name, 0, 0, "", None))
    return rows
