"""The `#table` element, whose data attributes give scripts the version and phase."""

import time
from datetime import datetime
from typing import Any

from django.conf import settings

from games.engine.board import Board
from games.models.last_move import seat_that_may_take_back
from games.models.player import Player
from games.models.table import DEAL_NOW_AFTER, HAND_OVER_AFTER, Table
from games.models.terms import Terms
from games.presenters import lessons
from games.presenters.fragments import fragment
from games.presenters.terms import short_length


class TableElement:
    def __init__(self, table: Table) -> None:
        self._table, terms, live = table, table.terms, table.live
        wait = HAND_OVER_AFTER if live else DEAL_NOW_AFTER
        if terms.lesson:
            words = lessons.heading(table)
        else:
            finished = len(table.outcomes)
            words = _heading(table.title, terms, table.status, finished, not live)
        self._may_take_back = seat_that_may_take_back(table)
        paused = 'data-paused="true" ' if table.pause else ""
        self._for_all = paused + (
            f'data-revision="{table.revision}" data-deal="{table.deal_number}"'
            f' data-seats="{len(table.players)}" data-turn="{live.state.turn if live else ""}"'
            f' data-now="{round(time.time() * 1000)}" data-clock="{terms.clock}"'
            f' data-build="{settings.RUMMY_BUILD}" data-deadline="{_milliseconds(table.deadline)}"'
            f' data-patience="{_milliseconds(table.moved_at + wait)}">{words}'
        )

    def seen_by(self, me: Player | None, board: Board | None) -> str:
        table = self._table
        flags = {
            "seating": table.is_waiting,
            "seated": me is not None,
            "reserved": me is not None and me.reserved,
            "live": table.live is not None,
            "slow": table.terms.is_slow,
            "chat": table.terms.chat and not (me and me.silenced),
            "hints": table.terms.hints,
            "takeback": me is not None and me.position == self._may_take_back,
            "bare": board is not None and not board.has_meld_area,
        }
        return (
            f'<div id="table" data-version="{table.version}" data-phase="{_phase(table, me)}"'
            f' data-flags="{" ".join([flag for flag, holds in flags.items() if holds])}"'
            f' data-me="{me.position if me else 0}" {self._for_all}</div>'
        )


@fragment("table/where.html")
def _heading(
    title: str, terms: Terms, status: str, finished: int, is_between: bool
) -> dict[str, Any]:
    return {
        "title": title,
        "game": terms.game,
        "status": status,
        "after": finished if is_between else 0,
        "number": finished + 1,
        "deals": terms.length.deals,
        "length": short_length(terms.length),
    }


def _phase(table: Table, me: Player | None) -> str:
    if awaited := table.yet_to_agree:
        return "between" if me in awaited else "watch"
    if table.is_waiting:
        return "waiting"
    if not table.is_playing:
        return "finished"
    if table.live is None:
        return "between" if me and not me.ready else "watch"
    if me is None or me.blind or table.live.state.turn != me.position:
        return "watch"
    return table.live.state.phase


def _milliseconds(moment: datetime | None) -> str:
    return "" if moment is None else str(round(moment.timestamp() * 1000))
