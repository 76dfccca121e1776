"""The alerts above the hand, such as that a bot is playing for the viewer."""

from typing import Any

from games.engine.words import Words
from games.models.player import Player
from games.models.table import TIMEOUTS_TO_FORFEIT, Table
from games.presenters.fragments import fragment
from games.translation import names_for


def alerts_for(table: Table, me: Player | None, notices: tuple[Words, ...]) -> str:
    return _alerts(
        _absence(table, me) if me and table.is_playing else "",
        _holding_up(table, me) if me else "",
        table.last_deal_called and table.is_playing,
        len(table.outcomes) if me and me.missed_result and table.live else 0,
        _asks_for_next_turn(table, me) if me else "",
        notices,
        names_for(table.names, *notices),
    )


@fragment("table/alerts.html")
def _alerts(
    absence: str,
    holding_up: str,
    is_last_deal: bool,
    missed_deal: int,
    next_turn: str,
    notices: tuple[Words, ...],
    names: tuple[str, ...],
) -> dict[str, Any]:
    return {
        "absence": absence,
        "holding_up": holding_up,
        "is_last_deal": is_last_deal,
        "missed_deal": missed_deal,
        "next_turn": next_turn,
        "notices": notices,
        "names": names,
    }


def _absence(table: Table, me: Player) -> str:
    """Returns why a bot has played, or is playing, for the viewer."""
    if me.blind or me.covered:
        return "blind" if me.blind else "covered"
    if table.terms.rated and me.timeouts == TIMEOUTS_TO_FORFEIT - 1:
        return "last chance"
    return "timed out" if me.timeouts else ""


def _holding_up(table: Table, me: Player) -> str:
    """Returns the name of the player whose seat the viewer may soon hand to a bot."""
    player = table.on_turn
    if player is None or player is me or player.is_automatic or table.terms.clock or table.pause:
        return ""
    return player.name


def _asks_for_next_turn(table: Table, me: Player) -> str:
    """Says when a slow table's page should fetch the viewer's turns at other tables."""
    if not table.terms.is_slow or table.on_turn is me:
        return ""
    # The change makes an open page ask again at the end, which counts as seeing the result.
    return "after the match" if table.is_over else "between turns"
