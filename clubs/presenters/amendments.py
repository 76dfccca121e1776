"""The log of changes to results, as every member reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.text import DELETED_PLAYER
from clubs.models import Amendment, ClubTable
from clubs.presenters.results import People, SideLine, side_lines
from clubs.scoring import Result
from clubs.selectors.results import SeatedTable, seated_tables
from games.presenters.wording import join_names

Kind = Amendment.Kind

_SENTENCES: dict[str, str] = {
    Kind.VOID_MATCH: gettext_noop("%(name)s voided round %(round)s, table %(table)s"),
    Kind.VOID_ROUND: gettext_noop("%(name)s voided round %(round)s"),
    Kind.CORRECTION: gettext_noop("%(name)s corrected round %(round)s, table %(table)s"),
    Kind.OUT_OF_SEASON: gettext_noop("%(name)s took the night out of the season"),
    Kind.PAD_CHANGE: gettext_noop(
        "%(name)s changed the score pad of round %(round)s, table %(table)s"
    ),
}


class LogEntry(NamedTuple):
    change: Amendment
    sentence: str
    before: list[SideLine]  # Only a correction, or a change to a pad, has these two.
    after: list[SideLine]
    players: str  # Of a void match.
    undone_by: str
    can_be_undone: bool


def log_entries(changes: Sequence[Amendment], people: People) -> list[LogEntry]:
    about = ClubTable.objects.filter(pk__in={each.table_id for each in changes if each.table_id})
    tables = {each.row.pk: each for each in seated_tables(about)}
    # Each change to a pad builds on the one before, so they are undone latest first.
    to_pads = Amendment.objects.filter(table__in=about, kind=Kind.PAD_CHANGE, undone_at=None)
    latest = {last for _table, last in to_pads.values_list("table").annotate(Max("pk"))}
    return [
        _entry(change, tables.get(change.table_id or 0), people, change.pk in latest)
        for change in changes
    ]


def _entry(
    change: Amendment, table: SeatedTable | None, people: People, is_latest_on_pad: bool
) -> LogEntry:
    def lines(stored: dict[str, object] | None) -> list[SideLine]:
        assert table is not None
        return side_lines(change.night, table, Result.from_json(stored) if stored else None, people)

    facts = {
        "name": _name(change.made_by_id, people),
        "round": change.round,
        "table": table and table.row.number,
    }
    is_void_match = change.kind == Kind.VOID_MATCH
    return LogEntry(
        change,
        _(_SENTENCES[change.kind]) % facts,
        lines(change.before) if change.before else [],
        lines(change.after) if change.after else [],
        " · ".join(side.names for side in lines(None)) if is_void_match else "",
        _name(change.undone_by_id, people) if change.undone_at else "",
        not change.undone_at and (is_latest_on_pad or change.kind != Kind.PAD_CHANGE),
    )


def _name(member_id: int | None, people: People) -> str:
    return join_names([people[member_id].name if member_id else _(DELETED_PLAYER)])


def after_undoing(change: Amendment) -> str:
    """Says that it is undone, and why the standings may not have moved."""
    in_round = change.night.tables.filter(round=change.round)
    tables = seated_tables(in_round.filter(pk=change.table_id) if change.table_id else in_round)
    if change.table_id and tables[0].row.void:
        return _("That is undone, but the match is still void because of another change.")
    if change.kind == Kind.CORRECTION and tables[0].row.correction:
        return _("That is undone. Another correction of this table still stands.")
    if any(table.row.ended_at and not table.result for table in tables):
        return _("That is undone. A table that ended with no result can be given one with Correct.")
    return _("That is undone, and the standings have followed.")
