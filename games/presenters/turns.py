"""Describes turns and results at slow tables, for the lobby and for email."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models.table import Table
from games.presenters.lobby import LobbyRow, row_for
from games.presenters.results import headline
from games.presenters.scores import sheet_of
from games.translation import as_text


def time_left(table: Table, now: datetime) -> str:
    """Rounds down, so that nobody is promised time that they do not have."""
    hours = ((table.deadline or now) - now) // timedelta(hours=1)
    if hours < 1:
        return _("Less than an hour left")
    return ngettext("%(count)s hour left", "%(count)s hours left", hours) % {"count": hours}


def turn_row(table: Table, user_id: int, number: int, count: int, now: datetime) -> LobbyRow:
    row = row_for(table, user_id)
    if count > 1:
        badge = _("Your turn: %(number)s of %(count)s") % {"number": number, "count": count}
        row = row._replace(badge=badge)
    return row._replace(details=[*row.details[:2], time_left(table, now)])


def result_row(table: Table, user_id: int) -> LobbyRow:
    table = table.translated()
    me = table.player_for(user_id)
    outcome = headline(table.players, sheet_of(table, me.position if me else None))
    details = [as_text(table.game.about.name), outcome]
    return LobbyRow(
        table.id, table.code, table.title, [], range(0), details, _("Finished"), _("Result")
    )


def reminder(table: Table, now: datetime) -> tuple[str, str]:
    """Returns the subject and text of the email that says whose turn it is."""
    named = {"table": table.translated().title, "game": as_text(table.game.about.name)}
    text = _("It is your turn in %(game)s, at %(table)s.") % named
    return _("Your turn at %(table)s") % named, f"{text}\n{time_left(table, now)}"
