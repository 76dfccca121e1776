"""Voids, corrects and undoes. Only what a table counts for changes, and never its match.

Each function says whether it changed anything, since another organiser may have been quicker.
"""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from clubs.exceptions import ResultChanged
from clubs.models import Amendment, ClubTable, Member, Night
from clubs.scoring import Result
from clubs.selectors.nights import night_of
from clubs.selectors.results import in_force, require_round, table_of
from clubs.services import pad_tables, scores
from clubs.services.amendment_log import log
from clubs.services.changes import as_organiser
from games.exceptions import Conflict, Missing

Kind = Amendment.Kind


def void_match(
    *, by: Member, number: int, round_number: int, table_number: int, reason: str, now: datetime
) -> bool:
    with as_organiser(by) as club:
        night = night_of(club, number)
        table = table_of(night, round_number, table_number).row
        if table.void:
            return False
        log(night, Kind.VOID_MATCH, by=by, now=now, round=table.round, table=table, reason=reason)
        _follow_voids(night, round_number)
        return True


def void_round(*, by: Member, number: int, round_number: int, reason: str, now: datetime) -> bool:
    with as_organiser(by) as club:
        night = night_of(club, number)
        require_round(night, round_number)
        if in_force(night).filter(kind=Kind.VOID_ROUND, round=round_number).exists():
            return False
        log(night, Kind.VOID_ROUND, by=by, now=now, round=round_number, reason=reason)
        _follow_voids(night, round_number)
        return True


def take_out_of_season(*, by: Member, number: int, reason: str, now: datetime) -> bool:
    with as_organiser(by) as club:
        night = night_of(club, number)
        require_begun(night)
        if not night.in_season:
            return False
        log(night, Kind.OUT_OF_SEASON, by=by, now=now, reason=reason)
        _set_in_season(night, False)
        return True


def correct(
    *,
    by: Member,
    number: int,
    round_number: int,
    table_number: int,
    result: Result,
    seen: str,
    reason: str,
    now: datetime,
) -> bool:
    """Replaces the result whose digest was `seen`, so that nobody overwrites one unawares."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        table = table_of(night, round_number, table_number)
        require_ended(table.row)
        if table.result == result:
            return False
        if table.digest != seen:
            raise ResultChanged
        before = table.result._asdict() if table.result else None
        details = {"round": round_number, "before": before, "after": result._asdict()}
        log(night, Kind.CORRECTION, by=by, now=now, table=table.row, reason=reason, **details)
        scores.set_correction(night, table.row, result)
        return True


def require_begun(night: Night) -> None:
    if not night.round:
        raise Conflict(_("This night has not begun, so it is in no season yet."))


def require_ended(table: ClubTable) -> None:
    if table.ended_at is None:
        raise Conflict(_("This table is still playing, so it has no result to correct yet."))


def undo(*, by: Member, number: int, amendment_id: int, now: datetime) -> Amendment | None:
    """Returns the change that it undid. What is left is as if only the others had been made."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        change = night.amendments.filter(pk=amendment_id).first()
        if change is None:
            raise Missing(_("This night has no such change."))
        if change.undone_at:
            return None
        change.undone_by, change.undone_at = by, now
        change.save()
        if change.kind == Kind.OUT_OF_SEASON:
            _set_in_season(night, True)
        elif change.kind in (Kind.VOID_MATCH, Kind.VOID_ROUND):
            _follow_voids(night, change.round)
        else:
            _undo_result(night, change, now)
        return change


def _undo_result(night: Night, change: Amendment, now: datetime) -> None:
    assert change.table is not None
    if change.kind == Kind.PAD_CHANGE:
        pad_tables.restore(change.table, expected=change.after, entries=change.before, now=now)
        return
    latest = in_force(night).filter(kind=Kind.CORRECTION, table=change.table).last()
    scores.set_correction(night, change.table, Result.from_json(latest.after) if latest else None)


def _follow_voids(night: Night, round_number: int) -> None:
    """Marks as void those of the round's tables that the log says are."""
    voids = in_force(night).filter(round=round_number)
    tables = night.tables.filter(round=round_number)
    with scores.rescoring(night, tables):
        if voids.filter(kind=Kind.VOID_ROUND).exists():
            tables.update(void=True)
        else:
            tables.update(void=Q(pk__in=voids.filter(kind=Kind.VOID_MATCH).values("table")))


def _set_in_season(night: Night, in_season: bool) -> None:
    with scores.rescoring(night, night.tables.all()):
        Night.objects.filter(pk=night.pk).update(in_season=in_season)
