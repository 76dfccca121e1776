"""Stops a table's clocks and bots for a break, and starts them again."""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.exceptions import Refusal
from games.models.interruptions import SHORT_BREAK
from games.models.player import Player
from games.models.table import Table
from games.services.changes import (
    changing_table,
    remind_afresh,
    require_seat,
    update_match,
    update_seat,
)

# After a longer break, whoever is on turn at a slow table is reminded again.
_LONG_BREAK = timedelta(hours=1)


def pause(*, code: str, user_id: int | None, now: datetime) -> None:
    """Calls a break. During one, it changes nothing."""
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        if table.pause:
            return
        _check_may_pause(table, player)
        until = None if table.breaks_each is None else now + SHORT_BREAK
        left = max((table.deadline - now).total_seconds(), 0) if table.deadline else None
        update_match(
            table,
            paused_at=now,
            paused_by=player.position,
            paused_until=until,
            paused_seconds_left=left,
            deadline=None,
        )
        if until:
            update_seat(player, short_breaks=F("short_breaks") + 1)


def _check_may_pause(table: Table, player: Player) -> None:
    if table.terms.rated:
        raise Refusal(_("A rated match has no breaks."))
    if table.terms.lesson:
        raise Refusal(_("A lesson needs no break: it waits for you."))
    if not table.is_playing:
        raise Refusal(_("The match is over.") if table.is_over else _("The match has not started."))
    if (most := table.breaks_each) is not None and player.short_breaks >= most:
        reason = ngettext(
            "Each player has %(count)s break in this match, and you have had yours.",
            "Each player has %(count)s breaks in this match, and you have had yours.",
            most,
        )
        raise Refusal(reason % {"count": most})


def resume(*, code: str, user_id: int | None, now: datetime) -> None:
    """Ends the break. With none going on, it changes nothing."""
    with changing_table(code, now) as table:
        require_seat(table, user_id)
        _end(table, now)


def end_if_due(*, code: str, now: datetime) -> None:
    with changing_table(code, now) as table:
        if table.pause and table.pause.until and table.pause.until <= now:
            _end(table, now)


def _end(table: Table, now: datetime) -> None:
    if table.pause is None:
        return
    lasted, left = now - table.pause.since, table.pause.seconds_left
    asked_until = table.takeback_request.until
    update_match(
        table,
        paused_at=None,
        paused_by=None,
        paused_until=None,
        paused_seconds_left=None,
        deadline=None if left is None else now + timedelta(seconds=left),
        asked_until=asked_until and asked_until + lasted,
        # Nobody has been holding up the table meanwhile.
        moved_at=now,
    )
    if lasted > _LONG_BREAK:
        remind_afresh(table)
