"""The one path of a move, for people, bots and clocks alike."""

from datetime import datetime

from django.db import transaction

from games import statements
from games.models import Mover
from games.refusals import Refusal, Stale
from games.rules.moves import IllegalMove, Move, parse_move
from games.selectors.tables import get_table, read_table
from games.services import absence
from games.services.changes import save, seeing, update_match, update_seat
from games.services.finish import finish_deal
from games.table import MOST_UNDOS_IN_A_TURN, Player, Table

_MOST_AT_ONCE = 20


def move_as_person(
    *, code: str, user_id: int | None, text: str, version: int, now: datetime
) -> Table:
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = seeing(table, user_id)
        if version != table.version:
            raise Stale
        if table.live is None:
            raise Refusal("The match is over." if table.is_over else "The cards are not dealt yet.")
        if table.on_turn != player:
            raise Refusal("It is not your turn yet.")
        return _play(table, player, text, Mover.PLAYER, now)


def move_as_bot(*, code: str, text: str, version: int, now: datetime) -> Table:
    """For a bot's own seat, an absent person's, or a turn whose clock has run out."""
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = table.on_turn
        # A person can come back, or a clock restart, while the bot thinks.
        mover = automatic_mover(table, now)
        if version != table.version or player is None or mover is None:
            raise Stale
        return _play(table, player, text, mover, now)


def automatic_mover(table: Table, now: datetime) -> Mover | None:
    """In what part a bot should make the next move, if it should."""
    player = table.on_turn
    if player is None or table.is_paused:
        return None
    if player.is_automatic:
        return Mover.PLAYER if player.bot else Mover.STAND_IN
    return Mover.CLOCK if table.time_is_up(now) else None


def _moves_in(text: str) -> list[Move]:
    """Several are made whole or not at all, so none may be one that shows a card."""
    moves = [parse_move(part) for part in text.split(";", _MOST_AT_ONCE - 1)]
    kinds = {move.kind for move in moves}
    if len(moves) > 1 and not (kinds <= {"meld", "layoff"} or kinds == {"undo"}):
        raise IllegalMove("Only melds and lay-offs, or undos, can be sent together.")
    return moves


def _play(table: Table, player: Player, text: str, mover: Mover, now: datetime) -> Table:
    assert table.live is not None
    deal = table.live
    try:
        moves = _moves_in(text)
        for count, move in enumerate(moves):
            deal = deal.after(move, mover, joined=count > 0)
            statements.append_move(deal, str(move), mover.value, joined=count > 0)
    except IllegalMove as reason:
        raise Refusal(str(reason)) from None
    if move.kind == "undo" and deal.undos > MOST_UNDOS_IN_A_TURN:
        raise Refusal(f"You can take back {MOST_UNDOS_IN_A_TURN} moves in a turn, and no more.")

    deal_ended = deal.state.outcome is not None
    turn_ended = deal_ended or move.kind == "discard"
    deadline = None if turn_ended else table.deadline
    version = table.version + len(moves)
    after = table._replace(live=deal, version=version, moved_at=now, deadline=deadline)
    timed_out = mover == Mover.CLOCK and turn_ended
    is_back = mover == Mover.PLAYER and (player.covered or (player.timeouts > 0 and turn_ended))
    if not (deal_ended or timed_out or is_back):
        return save(table, after, now)

    # These rarer moves change more than the deal, so the table is read afresh.
    update_match(after, version=after.version, moved_at=now, deadline=deadline)
    if is_back:
        update_seat(player, covered=False, timeouts=0)
    if deal_ended:
        finish_deal(after, now)
    if timed_out:
        absence.count_timeout(read_table(table.code), player, now)
    return save(table, read_table(table.code), now)
