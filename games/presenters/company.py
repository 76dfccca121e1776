"""The waiting room, the chat, and the host's choices."""

from typing import Any

from games.bots.levels import LEVELS
from games.presenters.fragments import fragment
from games.presenters.terms import terms_context
from games.rules.options import MIN_PLAYERS
from games.table import Line, Player, Terms


@fragment("table/room.html", keep=256)
def room(
    code: str, terms: Terms, players: tuple[Player, ...], host_id: int | None, me: Player | None
) -> dict[str, Any]:
    return {
        "code": code,
        "terms": terms,
        "players": players,
        "free": range(terms.size - len(players)),
        "host_id": host_id,
        "me": me,
        "is_host": me is not None and me.user_id == host_id,
        "can_start": sum(not player.reserved for player in players) >= MIN_PLAYERS,
        "levels": LEVELS,
        "terms_list": terms_list(terms),
    }


@fragment("table/watching.html")
def why_watching(code: str, is_full: bool) -> dict[str, Any]:
    return {"code": code, "is_full": is_full}


@fragment("table/terms.html")
def terms_list(terms: Terms) -> dict[str, Any]:
    return terms_context(terms)


@fragment("table/chat_lines.html")
def chat_lines(lines: tuple[Line, ...], user_id: int | None, is_on: bool) -> dict[str, Any]:
    return {"lines": lines, "user_id": user_id, "is_on": is_on}


@fragment("table/people.html")
def people(
    code: str, terms: Terms, others: tuple[tuple[int, int | None, str, bool], ...], is_host: bool
) -> dict[str, Any]:
    """`others` holds each other person's seat id, user id, name, and whether they are a guest."""
    return {"code": code, "terms": terms, "others": others, "is_host": is_host}
