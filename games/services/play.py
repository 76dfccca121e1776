"""Judges and stores a move. People, bots and clocks all move through here."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.engine import lesson_progress
from games.engine.moves import IllegalMove, is_undo
from games.engine.words import say, say_count
from games.exceptions import Refusal, Stale
from games.models import Mover
from games.models.player import Player
from games.models.stored_deal import StoredDeal
from games.models.table import MOST_UNDOS_IN_A_TURN, Table
from games.selectors import move_sql
from games.selectors.table_rows import read_table
from games.selectors.tables import get_table
from games.services import absence
from games.services.changes import (
    require_no_break,
    require_visible_hand,
    save_change,
    update_match,
    update_seat,
)
from games.services.finish import finish_deal
from games.signals import Change
from games.translation import as_text

_MOST_AT_ONCE = 20
_TOO_MANY_UNDOS = say_count(
    "You can undo %(count)s move in a turn, and no more.",
    "You can undo %(count)s moves in a turn, and no more.",
    count=MOST_UNDOS_IN_A_TURN,
)


def move_as_person(
    *, code: str, user_id: int | None, text: str, version: int, now: datetime
) -> Table:
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = require_visible_hand(table, user_id)
        if version != table.version:
            raise Stale
        require_no_break(table)
        if table.live is None:
            raise Refusal(
                _("The match is over.") if table.is_over else _("The cards are not dealt yet.")
            )
        if table.on_turn != player:
            raise Refusal(_("It is not your turn yet."))
        return _play(table, player, text, Mover.PLAYER, now)


def move_as_bot(*, code: str, text: str, version: int, now: datetime) -> Table:
    """Moves for a bot's own seat, an absent person's, or a turn whose clock has run out."""
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = table.on_turn
        # A person can come back, or a clock restart, while the bot thinks.
        mover = automatic_mover(table, now)
        if version != table.version or player is None or mover is None:
            raise Stale
        return _play(table, player, text, mover, now)


def automatic_mover(table: Table, now: datetime) -> Mover | None:
    """Returns the role in which a bot should make the next move, or None if it should not."""
    player = table.on_turn
    if player is None or table.pause or table.is_deserted:
        return None
    if player.is_automatic:
        return Mover.PLAYER if player.bot else Mover.STAND_IN
    return Mover.CLOCK if table.time_is_up(now) else None


def _append(deal: StoredDeal, text: str, mover: Mover) -> StoredDeal:
    """Stores moves sent together. They stand or fall as one, so none may reveal a card."""
    texts = text.split(";", _MOST_AT_ONCE - 1)
    if not deal.deal.may_go_together(texts):
        raise IllegalMove(say("Only moves that can be undone, or undos, can be sent together."))
    for index, typed in enumerate(texts):
        move, joined = deal.deal.in_full(typed), index > 0
        deal = deal.after(move, mover, joined=joined)
        if is_undo(move) and deal.undos > MOST_UNDOS_IN_A_TURN:
            raise IllegalMove(_TOO_MANY_UNDOS)
        move_sql.append_move(deal, move, mover.value, joined=joined)
    return deal


def _play(table: Table, player: Player, text: str, mover: Mover, now: datetime) -> Table:
    assert table.live is not None
    try:
        deal = _append(table.live, text, mover)
        if table.terms.lesson and player.is_person:
            lesson_progress.check_follows_script(table.game, table.live.deal, deal.deal)
    except IllegalMove as illegal:
        raise Refusal(as_text(illegal.words, table.translated().names)) from None

    deal_ended = deal.state.outcome is not None
    turn_ended = deal_ended or deal.state.turn_number != table.live.state.turn_number
    deadline = None if turn_ended else table.deadline
    version = table.version + deal.rows - table.live.rows
    after = table._replace(live=deal, version=version, moved_at=now, deadline=deadline)
    if turn_ended and player.is_person:
        spare = (table.deadline - now).total_seconds() if table.deadline else None
        after = after._replace(seconds_spare=spare)
    timed_out = mover == Mover.CLOCK and turn_ended
    is_back = mover == Mover.PLAYER and player.was_away and (player.covered or turn_ended)
    if not (deal_ended or timed_out or is_back):
        return save_change(table, after, now, Change.MOVE)

    # These rarer moves change more than the deal, and may read the table back.
    progress = {"moved_at": now, "deadline": deadline, "seconds_spare": after.seconds_spare}
    update_match(after, version=after.version, **progress)
    if is_back:
        update_seat(player, covered=False, timeouts=0, missed_result=False)
    if deal_ended:
        after = finish_deal(after, now)
    if timed_out:
        absence.count_timeout(read_table(table.code, since=after), player, now)
    return save_change(
        table, read_table(table.code, since=after) if timed_out or is_back else after, now
    )
