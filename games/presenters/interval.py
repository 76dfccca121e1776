"""What can be done between deals, and after the match."""

from typing import Any

from games.models import Status
from games.presenters import lessons
from games.presenters.fragments import fragment
from games.presenters.wording import listed
from games.table import Home, Player, Rematch, Table


def next_steps(table: Table, me: Player | None) -> str:
    if table.terms.lesson:
        return lessons.next_steps()
    dealer = None if table.is_over else table.dealer.position
    finished = len(table.outcomes)
    is_timed = bool(table.terms.clock) and table.awaits_anyone and not table.is_paused
    return _next_steps(
        table.code, me, table.players, finished, dealer, is_timed, table.rematch, table.home
    )


@fragment("table/next.html", keep=256)
def _next_steps(
    code: str,
    me: Player | None,
    players: tuple[Player, ...],
    finished: int,
    dealer: int | None,
    is_timed: bool,
    rematch: Rematch | None,
    home: Home | None,
) -> dict[str, Any]:
    """There is no dealer once the match is over."""
    awaited = [player.name for player in players if player.is_awaited and player != me]
    return {
        "code": code,
        "me": me,
        "finished": finished,
        "is_over": dealer is None,
        "has_partners": len({player.side for player in players}) < len(players),
        "is_timed": is_timed,
        "home": home,
        "rematch": rematch,
        "rematch_is": _rematch_for(me, rematch) if me and rematch else "",
        "awaited": listed(awaited) if awaited else "",
        "dealer": None if dealer is None else players[dealer],
    }


def _rematch_for(me: Player, rematch: Rematch) -> str:
    has_seat = me.user_id in rematch.user_ids
    if rematch.status == Status.WAITING:
        is_welcome = rematch.has_room and me.user_id not in rematch.removed_ids
        return "open" if has_seat or is_welcome else "shut"
    if rematch.status == Status.PLAYING:
        return "mine" if has_seat else "theirs"
    return "cancelled" if rematch.status == Status.CANCELLED else "over"
