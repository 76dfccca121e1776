"""Takes a person's last move back, at once or when an opponent agrees."""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils.translation import gettext as _

from games.engine.words import Words
from games.exceptions import Refusal, Stale
from games.models import Mover
from games.models.last_move import (
    LastMove,
    asked_for,
    last_move_of,
    needs_a_yes,
    why_final,
    why_not_ask,
)
from games.models.stored_deal import takeback_text
from games.models.table import Table
from games.selectors import move_sql
from games.services.changes import (
    changing_table,
    remind_afresh,
    require_no_break,
    require_visible_hand,
    update_match,
    update_seat,
)
from games.translation import as_text

TIME_TO_ANSWER, SLOW_TIME_TO_ANSWER = timedelta(seconds=30), timedelta(days=1)
# With less, the clock would play the turn, and count that against its player.
_LEAST_TIME_TO_MOVE = timedelta(seconds=3)


def ask(
    *, code: str, user_id: int | None, version: int, despite_bots: bool = False, now: datetime
) -> None:
    """Takes the move back, or asks for it. With `despite_bots`, their moves make nothing stale."""
    with changing_table(code, now) as table:
        player, last = require_visible_hand(table, user_id), last_move_of(table)
        if version != table.version and not despite_bots:
            raise Stale
        _refuse_if(table, why_final(table, player, last))
        assert last is not None
        if not last.versions[0] <= version <= table.version:
            raise Stale
        _refuse_if(table, why_not_ask(table, last))
        deadline = _deadline_once_back(table, last, now)
        if not needs_a_yes(table, last):
            _take_back(table, last, deadline, now)
            return
        until = now + (SLOW_TIME_TO_ANSWER if table.terms.is_slow else TIME_TO_ANSWER)
        update_match(table, asked_version=last.version, asked_until=until, refused_by=None)
        update_seat(player, ungranted_requests=F("ungranted_requests") + 1)


def answer(
    *, code: str, user_id: int | None, yes: bool, version: int | None = None, now: datetime
) -> None:
    """The first answer decides. A `version` from before the move was about another request."""
    with changing_table(code, now) as table:
        player, request = require_visible_hand(table, user_id), table.takeback_request
        if version is not None and not request.version <= version <= table.version:
            raise Stale
        require_no_break(table)
        last = asked_for(table, last_move_of(table))
        if last is None or request.until is None or request.has_lapsed(now):
            raise Refusal(_("Nobody is asking for a move back now."))
        if player.side == last.player.side:
            raise Refusal(_("Only an opponent can answer that."))
        if not yes:
            update_match(table, asked_until=None, refused_by=player.position)
            return
        _take_back(table, last, _deadline_once_back(table, last, now), now)
        update_seat(last.player, ungranted_requests=F("ungranted_requests") - 1)
        remind_afresh(table)


def lapse(*, code: str, now: datetime) -> None:
    with changing_table(code, now) as table:
        if table.takeback_request.has_lapsed(now) and not table.pause:
            update_match(table, asked_until=None)


def _refuse_if(table: Table, reason: Words | None) -> None:
    if reason:
        raise Refusal(as_text(reason, table.translated().names))


def _deadline_once_back(table: Table, last: LastMove, now: datetime) -> datetime | None:
    """A turn that goes on keeps its clock. One that had ended gets the time that it had left."""
    assert table.live is not None
    deadline = table.deadline
    if table.live.state.turn_number != last.turn_number:
        spare = table.seconds_spare
        deadline = None if spare is None else now + timedelta(seconds=spare)
    if deadline and deadline - now < _LEAST_TIME_TO_MOVE:
        raise Refusal(_("That turn has too little time left to be played again."))
    return deadline


def _take_back(table: Table, last: LastMove, deadline: datetime | None, now: datetime) -> None:
    assert table.live is not None
    text = takeback_text(last.moves_before)
    move_sql.append_move(table.live.after(text), text, Mover.PLAYER.value, joined=False)
    changes = {"version": table.version + 1, "moved_at": now, "deadline": deadline}
    update_match(table, asked_until=None, **changes)
    update_seat(last.player, takebacks=F("takebacks") + 1, covered=False)
