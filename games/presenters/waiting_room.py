"""The waiting room, a table's terms, and what a newcomer is told of it."""

from typing import Any

from django.utils.translation import ngettext

from games.engine.bots import LEVELS
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms
from games.presenters.fragments import fragment
from games.presenters.partnerships import if_started_now, my_partner, sides_for
from games.presenters.terms import how_to_win, terms_context
from games.translation import as_text


def room(table: Table, me: Player | None) -> str:
    gone = table.removed, table.not_coming
    return _room(table.code, table.terms, table.players, *gone, table.host_id, table.seating, me)


@fragment("table/room.html", maxsize=256)
def _room(
    code: str,
    terms: Terms,
    players: tuple[Player, ...],
    removed: tuple[tuple[int, str], ...],
    not_coming: tuple[tuple[str, str], ...],
    host_id: int | None,
    seating: str,
    me: Player | None,
) -> dict[str, Any]:
    taken = sum(not player.reserved for player in players)
    is_host = me is not None and me.user_id == host_id
    seated = {player.position: player for player in players}
    return {
        "code": code,
        "terms": terms,
        "removed": removed,
        "not_coming": not_coming,
        "seating": seating,
        "is_full": taken == terms.size,
        "partner": my_partner(terms, players, me),
        "taken": taken,
        "kept": len(players) - taken,
        "free": terms.size - len(players),
        "empty": terms.size - taken,
        "seats": [seated.get(seat) for seat in range(terms.size)],
        "sides": sides_for(terms, players, me),
        "if_started_now": if_started_now(terms, players) if taken < terms.size else "",
        "host_id": host_id,
        "me": me,
        "is_host": is_host,
        # Between two seats there is no order to choose.
        "can_arrange": is_host and terms.size > 2,
        "can_start": taken in terms.game.rulebook.seats,
        "levels": LEVELS,
        "terms_list": terms_list(terms),
    }


@fragment("table/seal.html", maxsize=256)
def first_seal(digest: str) -> dict[str, Any]:
    """A full table of partners shows its seal before it is known who deals."""
    return {"seal": digest, "terms": ""}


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
