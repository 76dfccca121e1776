"""The notice over the felt: a break, a request to take a move back, or what came of one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.models import Mover
from games.models.last_move import LastMove, asked_for, last_move_of, opponents_of
from games.models.player import Player
from games.models.table import Table
from games.presenters.fragments import fragment
from games.presenters.moves import sentence
from games.presenters.wording import join_names
from games.translation import isolated

_MOST_EVENTS_SHOWN = 2


def interruption_for(table: Table, me: Player | None) -> str:
    if pause := table.pause:
        caller = table.players[pause.seat]
        return _break(caller.name, caller is me, me is not None, pause.until)
    if (live := table.live) is None:
        return ""
    if live.takebacks and live.takebacks[-1].row == live.rows:
        player = table.players[live.takebacks[-1].seat]
        return _outcome("taken back" if player is not me else "mine back", player.name, live.rows)
    request = table.takeback_request
    if not request.version or (last := asked_for(table, last_move_of(table))) is None:
        return ""
    if request.until:
        return _open_request(table, last, me)
    if last.player is not me:
        return ""
    if request.refused_by is None:
        return _outcome("lapsed", "", request.version)
    return _outcome("refused", table.players[request.refused_by].name, request.version)


@fragment("table/interruptions/break.html", maxsize=256)
def _break(name: str, is_mine: bool, is_seated: bool, until: datetime | None) -> dict[str, Any]:
    return {"name": name, "is_mine": is_mine, "is_seated": is_seated, "until": until}


@fragment("table/interruptions/outcome.html", maxsize=256)
def _outcome(outcome: str, name: str, number: int) -> dict[str, Any]:
    """The number makes each a new notice, which the page then shows afresh."""
    return {"outcome": outcome, "name": name, "number": number}


def _open_request(table: Table, last: LastMove, me: Player | None) -> str:
    asker, until = last.player, None if table.terms.is_slow else table.takeback_request.until
    opponents = opponents_of(table, asker)
    if asker is me:
        are_away = not any(each.online for each in opponents)
        return _waiting(join_names([each.name for each in opponents]), are_away, until)
    moves = tuple(
        sentence(table.game, event, None, table.names, Mover.PLAYER)
        for event in last.events[:_MOST_EVENTS_SHOWN]
    )
    may_answer = me is not None and me in opponents and not me.blind
    return _question(asker.name, moves, last.bots_have_moved, last.version, may_answer, until)


@fragment("table/interruptions/waiting.html", maxsize=256)
def _waiting(names: str, are_away: bool, until: datetime | None) -> dict[str, Any]:
    return {"names": names, "are_away": are_away, "until": until}


@fragment("table/interruptions/question.html", maxsize=256)
def _question(
    name: str,
    moves: tuple[str, ...],
    bots_have_moved: bool,
    version: int,
    may_answer: bool,
    until: datetime | None,
) -> dict[str, Any]:
    return {
        "name": name,
        "moves": moves,
        "bots_have_moved": bots_have_moved,
        "version": version,
        "may_answer": may_answer,
        "until": until,
    }


def takeback_counts(names: Sequence[str], counts: Sequence[int], bots: Sequence[bool]) -> str:
    """Lists how many moves each person took back, for a result. It is blank if none did."""
    if not any(counts):
        return ""
    return ", ".join(
        f"{isolated(name)}\N{NO-BREAK SPACE}{count}"
        for name, count, is_bot in zip(names, counts, bots, strict=True)
        if not is_bot
    )
