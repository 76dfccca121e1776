"""A table as one line of a club's page."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from clubs.selectors.listed_tables import ListedPlayer, ListedTable
from games.engine.scoring import places, seats_by_side
from games.models import Status
from games.presenters.wording import join_names
from games.translation import as_text
from pads.presenters.sides import shown


class SideScore(NamedTuple):
    names: str
    total: str
    leads: bool


class ClubTableRow(NamedTuple):
    code: str
    title: str
    game: str
    status: str
    progress: str
    sides: list[SideScore]
    action: str
    link: str
    has_pad: bool


def row_for(table: ListedTable, user_id: int | None, number: int = 0) -> ClubTableRow:
    """With a `number`, as at a night, the row is titled “Table 3” and names no game."""
    return ClubTableRow(
        code=table.code,
        title=_("Table %(number)s") % {"number": number} if number else table.title,
        game="" if number else as_text(table.terms.game.about.name),
        status="void" if table.void else table.status,
        progress=_progress(table),
        sides=_sides(table),
        action=_action(table, user_id),
        link=link_to(table),
        has_pad=table.has_pad,
    )


def link_to(table: ListedTable) -> str:
    page = "replay" if table.is_over and table.deals_played else "table"
    return reverse("pad" if table.has_pad else page, args=[table.code])


def marked_name(player: ListedPlayer) -> str:
    """Returns their name, with a note if they are a bot or have left the match."""
    if player.is_bot:
        return _("%(name)s (bot)") % {"name": player.name}
    return _("%(name)s (left)") % {"name": player.name} if player.left else player.name


def _progress(table: ListedTable) -> str:
    if table.void or table.corrected:
        return _("Void") if table.void else _("Corrected")
    if table.status == Status.WAITING:
        seats = {"taken": table.seats_taken, "seats": table.terms.size}
        return _("%(taken)s of %(seats)s seated") % seats
    if table.is_over:
        return _("Finished") if table.status == Status.FINISHED else _("Abandoned")
    if table.last_deal_called and table.has_pad:
        return _("Last deal · waiting for its points")
    sentence = (
        _("Last deal · deal %(deal)s") if table.last_deal_called else _("Live · deal %(deal)s")
    )
    return sentence % {"deal": table.deals_played + 1}


def _action(table: ListedTable, user_id: int | None) -> str:
    if table.has_pad:
        return _("Points")
    if table.is_over:
        return _("Replay") if table.deals_played else pgettext("a table’s button", "Open")
    if table.seat_of(user_id) is not None:
        return pgettext("a table’s button", "Open")
    if table.status == Status.WAITING:
        return _("Join")
    return _("Watch") if table.terms.watchable else ""


def _sides(table: ListedTable) -> list[SideScore]:
    if table.status == Status.WAITING:
        return [SideScore(join_names(map(marked_name, table.players)), "", False)]
    leavers = [seat for seat, player in enumerate(table.players) if player.left]
    ranking = places(
        table.totals, lowest_wins=table.terms.lowest_wins, leavers=leavers, sides=table.sides
    )
    has_leader = len(set(ranking)) > 1 and not table.void
    return [
        SideScore(
            join_names(marked_name(table.players[seat]) for seat in seats),
            shown(table.totals[seats[0]]),
            has_leader and any(ranking[seat] == 1 for seat in seats),
        )
        for seats in seats_by_side(table.sides)
    ]
