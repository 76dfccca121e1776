"""Ends a deal or a match. Every ending comes through here, under the table's lock."""

import logging
from datetime import datetime

from accounts.text import name_key
from games import signals
from games.engine.state import MatchScore
from games.models import Deal, Match, Seat, Status
from games.models.player import Player
from games.models.table import Table
from games.selectors.table_rows import read_table
from games.services.changes import changing_table, update_match, update_seat
from games.services.dealing import seal_deal
from games.services.ratings import rate
from games.services.tallies import add_to_statistics

logger = logging.getLogger(__name__)


def finish_deal(table: Table, now: datetime) -> Table:
    """Stores the outcome, seals the next deal or ends the match, and returns the new table."""
    assert table.live is not None and table.live.state.outcome is not None
    outcome = table.live.state.outcome
    Deal.objects.filter(pk=table.live.id).update(**outcome._asdict())
    if any(player.blind for player in table.players):
        Seat.objects.filter(match_id=table.id).update(blind=False)
    standing = MatchScore(table.terms.length, table.totals, table.outcomes).after(outcome)
    if standing.is_final:
        finish_match(read_table(table.code, since=table), Status.FINISHED, now)
        return read_table(table.code, since=table)
    return table._replace(
        players=tuple(player._replace(blind=False) for player in table.players),
        outcomes=standing.outcomes,
        totals=standing.totals,
        seal=seal_deal(table, table.deal_number + 1, now),
        live=None,
        last=table.live,
    )


def finish_match(table: Table, status: Status, now: datetime) -> None:
    """Stores places, statistics and ratings. An abandoned match has none of these."""
    ranking = table.ranking
    counts = status == Status.FINISHED
    placed = tuple(
        player._replace(place=place if counts else None)
        for player, place in zip(table.players, ranking, strict=True)
    )
    for player, total in zip(placed, table.totals, strict=True):
        update_seat(
            player,
            game=table.game.key,
            total=total,
            place=player.place,
            with_bots=table.is_against_bots,
            name_key=name_key(_as_listed(player)),
            finished_at=now,
            online=False,
            covered=False,
            missed_result=table.terms.is_slow and player.is_person,
            link_digest="",
        )
    update_match(table, status=status, finished_at=now)
    if counts and table.counted:
        add_to_statistics(table, ranking)
        if table.terms.rated:
            rate(table, ranking)
    ended = table._replace(status=status, finished_at=now, players=placed)
    signals.match_ended.send(Match, table=ended, now=now)
    logger.info("Match %s is %s; deals played: %s.", table.id, status, len(table.outcomes))


def _as_listed(player: Player) -> str:
    """Returns the name that a history is searched by. An account's is read from its user."""
    if player.bot:
        return f"{player.name} ({player.bot} bot)"
    return player.name if player.is_guest else ""


def end_table(*, code: str, now: datetime) -> None:
    """Closes a table for the site's owner, whatever its players are doing."""
    with changing_table(code, now) as table:
        if table.is_waiting:
            update_match(table, status=Status.CANCELLED)
        elif table.is_playing:
            finish_match(table, Status.ABANDONED, now)
