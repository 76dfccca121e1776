"""A table as one line of a club's page."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.scoring import seats_by_side
from games.models import Status
from games.models.player import Player
from games.models.table import Table
from games.presenters.wording import join_names
from games.translation import as_text, in_thousands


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


def row_for(table: Table, user_id: int | None, number: int = 0) -> ClubTableRow:
    """With a `number`, as at a night, the row is titled “Table 3” and names no game."""
    table = table.translated()
    title = _("Table %(number)s") % {"number": number} if number else table.title
    game = "" if number else as_text(table.game.about.name)
    link = reverse("replay" if table.is_over and table.outcomes else "table", args=[table.code])
    progress, action = _progress(table), _action(table, user_id)
    return ClubTableRow(
        table.code, title, game, table.status, progress, _sides(table), action, link
    )


def marked_name(player: Player) -> str:
    """Returns their name, with a note if they are a bot or have left the match."""
    if player.bot:
        return _("%(name)s (bot)") % {"name": player.name}
    return _("%(name)s (left)") % {"name": player.name} if player.left else player.name


def _progress(table: Table) -> str:
    if table.is_waiting:
        seats = {"taken": table.seats_taken, "seats": table.terms.size}
        return _("%(taken)s of %(seats)s seated") % seats
    if table.is_over:
        return _("Finished") if table.status == Status.FINISHED else _("Abandoned")
    sentence = (
        _("Last deal · deal %(deal)s") if table.last_deal_called else _("Live · deal %(deal)s")
    )
    return sentence % {"deal": table.deal_number}


def _action(table: Table, user_id: int | None) -> str:
    if table.is_over:
        return _("Replay") if table.outcomes else pgettext("a table’s button", "Open")
    if table.player_for(user_id):
        return pgettext("a table’s button", "Open")
    if table.is_waiting:
        return _("Join")
    return _("Watch") if table.terms.watchable else ""


def _sides(table: Table) -> list[SideScore]:
    if table.is_waiting:
        return [SideScore(join_names(map(marked_name, table.players)), "", False)]
    ranking = table.ranking
    is_level = len(set(ranking)) == 1
    return [
        SideScore(
            join_names(marked_name(table.players[seat]) for seat in seats),
            in_thousands(table.totals[seats[0]]).replace("-", "−"),
            not is_level and any(ranking[seat] == 1 for seat in seats),
        )
        for seats in seats_by_side(table.sides)
    ]
