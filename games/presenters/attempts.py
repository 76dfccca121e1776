"""Shows a new try at a marked position on the real table's own regions."""

from datetime import datetime
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.engine.scoring import totals_of
from games.models import Status, Takebacks
from games.models.attempt import Attempt
from games.models.interruptions import TakebackRequest
from games.models.player import Player
from games.models.table import Table
from games.presenters.regions import TableRenderer

_OF_THE_REAL_MATCH = ("people", "bot-speed", "leaving", "chat-lines")


def table_then(table: Table, attempt: Attempt, version: int, now: datetime) -> Table:
    """Returns the table as it stood at the attempt's position, with nothing to wait for."""
    earlier = table.outcomes[: attempt.played.number - 1]
    return table._replace(
        name=_("Try again"),
        round_number=None,
        status=Status.PLAYING,
        terms=table.terms._replace(clock=0, chat=False, lesson=False, takebacks=Takebacks.OFF),
        version=version,
        revision=version,
        moved_at=now,
        deadline=None,
        last_deal_called=False,
        players=tuple(map(_present, table.players)),
        outcomes=earlier,
        totals=totals_of((outcome.points for outcome in earlier), len(table.players)),
        seal="",
        live=attempt.shown,
        last=None,
        takeback_request=TakebackRequest(0, None, None),
        pause=None,
    )


def _present(player: Player) -> Player:
    """A deleted player's seat gets an id that nobody has, since a table of nobody is paused."""
    return player._replace(
        user_id=None if player.bot else player.user_id or 0,
        online=True,
        timeouts=0,
        covered=False,
        left=False,
        removed=False,
        blind=False,
        missed_result=False,
        on_a_break=False,
    )


def regions(
    then: Table, attempt: Attempt, seat: int, verdict: dict[str, Any] | None = None
) -> dict[str, str]:
    blank = [*_OF_THE_REAL_MATCH, *(("prompt", "alerts") if verdict else ())]
    told = render_to_string("attempt/verdict.html", verdict) if verdict else ""
    return (
        TableRenderer(then).whole(then.players[seat])
        | {name: f'<div id="{name}"></div>' for name in blank}
        | {"attempt": format_html('<div id="attempt" data-made="{}">{}</div>', attempt.made, told)}
    )
