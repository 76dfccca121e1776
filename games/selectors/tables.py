"""The cache of tables. A cached one is used only while its revision is the stored one."""

import threading
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from games.exceptions import NoSuchTable
from games.models import Match, Mover
from games.models.stored_deal import is_takeback
from games.models.table import Table
from games.selectors import move_sql
from games.selectors.table_rows import read_table

_CACHE_SIZE = 1000

_cache: OrderedDict[str, Table] = OrderedDict()
_cache_lock = threading.Lock()


def get_table(code: str, *, lock: bool = False) -> Table:
    """Returns the current table. With `lock`, nobody can change it until the transaction ends."""
    table = kept = _cache.get(code)
    # Reading takes several queries. If the revision is the same after them, they agree.
    while True:
        progress = move_sql.progress_of(code, lock=lock)
        if progress is None:
            raise NoSuchTable
        if table is not None and table.revision != progress.revision:
            table = _after_plain_moves(table, progress) or table
        if table is not None and table.revision == progress.revision:
            break
        try:
            table = read_table(code, since=table)
        except Match.DoesNotExist:
            raise NoSuchTable from None
    if table is not kept:
        transaction.on_commit(partial(cache_table, table))
    return table


def _after_plain_moves(table: Table, progress: move_sql.Progress) -> Table | None:
    """Updates a cached table in one query, if another server has only added moves to it."""
    live, changes = table.live, progress.revision - table.revision
    # A move can bring back someone who was away, and a clock's can count against them.
    if live is None or any(player.was_away for player in table.players):
        return None
    moves = move_sql.moves_after(live)
    # Each change raises the revision by one, so any change but a move would show here.
    is_all = changes == sum(not joined for _, _, joined in moves)
    if not is_all or len(moves) != progress.version - table.version:
        return None
    # A take-back changes its player's seat too.
    if any(is_takeback(text) for text, _, _ in moves):
        return None
    for text, mover, joined in moves:
        live = live.after(text, mover, joined)
    if live.state.outcome or any(mover == Mover.CLOCK for _, mover, _ in moves):
        return None
    return table._replace(live=live, **progress._asdict())


def tables_among(matches: QuerySet[Match]) -> list[Table]:
    """Returns the matches' tables, in one query if none has changed since it was cached."""
    tables = []
    for code, revision in matches.values_list("code", "revision"):
        kept = _cache.get(code)
        with suppress(NoSuchTable):
            tables.append(kept if kept and kept.revision == revision else get_table(code))
    return tables


def revisions_of(codes: Collection[str]) -> dict[str, int]:
    return dict(Match.objects.filter(code__in=codes).values_list("code", "revision"))


def cache_table(table: Table) -> None:
    """Caches the table, whose revision must have been committed."""
    with _cache_lock:
        _cache[table.code] = table
        _cache.move_to_end(table.code)
        if len(_cache) > _CACHE_SIZE:
            _cache.popitem(last=False)
