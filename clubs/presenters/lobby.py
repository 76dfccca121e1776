"""The lobby's rows for a user's clubs, invitations and news of nights."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Member, MemberState, News
from clubs.selectors.members import head_counts
from clubs.selectors.nights import next_nights
from clubs.selectors.schedule import unread_news
from clubs.selectors.tables import invitations_to
from games.presenters.terms import CLOCKS
from games.selectors.tables import get_table
from games.translation import as_text

_INVITATIONS_SHOWN = 6
_NEWS_SHOWN = 3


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
    notice: str = ""


class NewsRow(NamedTuple):
    id: int
    path: str
    night: str
    club: str
    news: str
    is_on: bool
    starts_at: datetime | None
    former_start: datetime | None  # Only for a move.
    sequence: int


def news_for(user_id: int | None, now: datetime) -> list[NewsRow]:
    """Returns the soonest few changes to nights that the user is coming to."""
    words = {News.MOVED: _("Moved"), News.CALLED_OFF: _("Called off"), News.BACK_ON: _("Back on")}
    return [
        NewsRow(
            id=told.pk,
            path=told.night.get_absolute_url(),
            night=str(told.night),
            club=told.night.club.name,
            news=words[News(told.news)],
            is_on=not told.night.closed,
            starts_at=told.former_start if told.night.closed else told.night.starts_at,
            former_start=told.former_start if told.news == News.MOVED else None,
            sequence=told.night.sequence,
        )
        for told in unread_news(user_id, now)[:_NEWS_SHOWN]
    ]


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
            members, online = counts.get(club.pk, (0, 0))
            name, starts_at = (str(night), night.starts_at) if night else ("", None)
            rows.append(
                ClubRow(
                    club.pk, club.code, club.name, members, online, name, starts_at, club.notice
                )
            )
        else:
            rows.append(ClubRow(club.pk, "", club.name, 0, 0, "", None))
    return rows


def calls_for(user_id: int | None, now: datetime) -> dict[str, object]:
    """Returns what comes first on the lobby and on a club's page, because it wants an answer."""
    return {"invitations": invitations_for(user_id), "night_news": news_for(user_id, now)}
