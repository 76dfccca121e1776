"""The chat. Players read all of it, and a spectator only what is said while they watch."""

from typing import Any

from games.models.player import Player
from games.models.table import ChatEntry, Table
from games.presenters.fragments import fragment


def arrival_at(table: Table) -> int | None:
    """Returns the id of the last line that a spectator who comes now has missed.

    A match that is over has nothing to watch, so whoever comes then gets None, and reads no line.
    """
    return None if table.is_over else max((line.id for line in table.chat), default=0)


def for_player(table: Table, me: Player) -> str:
    return _lines(table.chat, me.user_id, table.terms.chat, me.silenced)


def for_spectator(table: Table, arrival: int | None) -> str:
    if arrival is None or not table.terms.watchable:
        return _lines(None, None, table.terms.chat, False)
    heard = tuple(line for line in table.chat if line.id > arrival)
    return _lines(heard, None, table.terms.chat, False)


@fragment("table/chat_lines.html")
def _lines(
    lines: tuple[ChatEntry, ...] | None, user_id: int | None, is_on: bool, is_silenced: bool
) -> dict[str, Any]:
    return {"lines": lines, "user_id": user_id, "is_on": is_on, "is_silenced": is_silenced}
