"""The lobby's rows for seats that are kept for me, and for my invitations' refusals."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import SeatInvitation
from games.models.table import Table
from games.presenters.lobby import terms_in_brief
from games.presenters.partnerships import my_partner
from games.selectors.invitations import invitations_at, untold_refusals
from games.selectors.names import display_name
from games.translation import as_text, isolated

_MOST_SHOWN = 3


class KeptSeatRow(NamedTuple):
    code: str
    heading: str
    sender: str
    details: list[str]


class RefusalRow(NamedTuple):
    id: int
    sentence: str


def kept_seat_rows(user_id: int, tables: Sequence[Table]) -> list[KeptSeatRow]:
    """Describes the latest few of those tables, each of which keeps the user a seat."""
    latest = sorted(tables, key=lambda table: -table.id)[:_MOST_SHOWN]
    invitations = invitations_at([table.id for table in latest], user_id)
    rows = []
    for table in map(Table.translated, latest):
        # A seat that was kept before invitations were stored, or that a link moved, has none.
        invitation = invitations.get(table.id)
        sender = _sender_of(invitation, table) if invitation else table.host_name
        if invitation and invitation.is_challenge:
            heading = _("%(name)s challenges you")
        else:
            heading = _("%(name)s invites you to play again")
        details = [as_text(table.game.about.name), *terms_in_brief(table.terms)]
        if partner := my_partner(table.terms, table.players, table.player_for(user_id)):
            details.append(partner)
        rows.append(KeptSeatRow(table.code, heading % {"name": isolated(sender)}, sender, details))
    return rows


def _sender_of(invitation: SeatInvitation, table: Table) -> str:
    seated = table.player_for(invitation.sender_id)
    return seated.name if seated else display_name(invitation.sender)


def refusal_rows(user_id: int) -> list[RefusalRow]:
    rows = []
    for each in untold_refusals(user_id)[:_MOST_SHOWN]:
        if each.is_challenge:
            sentence = _("%(name)s said no to your challenge.")
        else:
            sentence = _("%(name)s said no to playing again.")
        rows.append(
            RefusalRow(each.pk, sentence % {"name": isolated(display_name(each.recipient))})
        )
    return rows
