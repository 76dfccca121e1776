"""The waiting room, a table's terms, and what a newcomer is told of it."""

from typing import Any

from django.utils.translation import ngettext

from games.engine.bots import LEVELS
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms
from games.presenters.fragments import fragment
from games.presenters.partnerships import if_started_now, sides_for
from games.presenters.terms import how_to_win, terms_context
from games.translation import as_text


@fragment("table/room.html", maxsize=256)
def room(
    code: str,
    terms: Terms,
    players: tuple[Player, ...],
    removed: tuple[tuple[int, str], ...],
    host_id: int | None,
    me: Player | None,
) -> dict[str, Any]:
    taken = sum(not player.reserved for player in players)
    seated = {player.position: player for player in players}
    return {
        "code": code,
        "terms": terms,
        "removed": removed,
        "taken": taken,
        "kept": len(players) - taken,
        "free": terms.size - len(players),
        "empty": terms.size - taken,
        "seats": [seated.get(seat) for seat in range(terms.size)],
        "sides": sides_for(terms, players, me),
        "if_started_now": if_started_now(terms, players),
        "host_id": host_id,
        "me": me,
        "is_host": me is not None and me.user_id == host_id,
        "can_start": taken in terms.game.rulebook.seats,
        "levels": LEVELS,
        "terms_list": terms_list(terms),
    }


@fragment("table/watching.html")
def why_watching(code: str, is_full: bool) -> dict[str, Any]:
    return {"code": code, "is_full": is_full}


@fragment("table/terms.html")
def terms_list(terms: Terms) -> dict[str, Any]:
    return terms_context(terms)


def invitation_summary(table: Table) -> str:
    """Returns the description that a chat app shows in its preview of the link."""
    summary = ngettext(
        "A game of %(game)s for up to %(seats)s player. %(how_to_win)s.",
        "A game of %(game)s for up to %(seats)s players. %(how_to_win)s.",
        table.terms.size,
    )
    return summary % {
        "game": as_text(table.game.about.name),
        "seats": table.terms.size,
        "how_to_win": how_to_win(table.terms),
    }
