"""Keeps each sitting's score, and the season's running standings, true to a night's results.

A change locks the night's season, after any club, table or pad. So a match that ends, which holds
no lock on its club, cannot cross with an organiser's change.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from clubs import scoring
from clubs.models import SCORE_FIELDS, ClubTable, Night, Season, Sitting, Standing
from clubs.scoring import Result
from games.models import Seat, Status
from games.models.table import Table

_NO_SCORE = dict.fromkeys(SCORE_FIELDS, 0)


def score_match(table: Table, now: datetime) -> None:
    """Runs in the transaction that ends any match."""
    listed = ClubTable.objects.filter(match=table.id, ended_at=None).select_related("night").first()
    if listed is None:
        return
    if listed.night and table.status == Status.FINISHED:
        unseen = Seat.objects.filter(match=table.id, seen_at=None)
        # They never came, and a bot played the whole match.
        absent = [n for n in unseen.values_list("position", flat=True) if table.players[n].covered]
        _score(listed, Result(table.totals, table.leavers, tuple(absent)))
    ClubTable.objects.filter(pk=listed.pk).update(ended_at=now)


def score_pad(table: ClubTable) -> None:
    """Follows a pad whose result has appeared, changed or gone. It is safe to repeat."""
    assert table.pad is not None
    _score(table, Result(table.pad.totals) if table.pad.has_result else None)


def _score(table: ClubTable, result: Result | None) -> None:
    night = table.night
    assert night is not None
    played = _scores_by_seat(night, result) if result else {}
    with rescoring(night, night.tables.filter(pk=table.pk)):
        for seat, sitting in _sittings_by_seat(table).items():
            score = played.get(seat, _NO_SCORE)
            changes = score if sitting.as_played is None else {"as_played": score}
            Sitting.objects.filter(pk=sitting.pk).update(**changes)


def set_correction(night: Night, table: ClubTable, correction: Result | None) -> None:
    """Scores the table by that result, or with none gives back the very scores that it had."""
    corrected = _scores_by_seat(night, correction) if correction else None
    this_table = night.tables.filter(pk=table.pk)
    with rescoring(night, this_table):
        this_table.update(correction=correction._asdict() if correction else None)
        for seat, sitting in _sittings_by_seat(table).items():
            played = sitting.as_played or {field: getattr(sitting, field) for field in SCORE_FIELDS}
            row = Sitting.objects.filter(pk=sitting.pk)
            if corrected is None:
                row.update(as_played=None, **played)
            else:
                row.update(as_played=played, **corrected.get(seat, _NO_SCORE))


def _scores_by_seat(night: Night, result: Result) -> dict[int, dict[str, int]]:
    terms = night.terms
    sides = terms.game.rulebook.sides(len(result.totals))
    return scoring.scores(result, sides, lowest_wins=terms.lowest_wins, target=night.margin_target)


def _sittings_by_seat(table: ClubTable) -> dict[int, Sitting]:
    sittings = table.sittings.annotate(at=Coalesce("position", "seat__position"))
    return {sitting.at: sitting for sitting in sittings}


@contextmanager
def rescoring(night: Night, tables: QuerySet[ClubTable]) -> Iterator[None]:
    """Moves the season's standings by whatever the block changes in what these tables count for."""
    assert night.season_id is not None
    with transaction.atomic():
        Season.objects.select_for_update(no_key=True).get(pk=night.season_id)
        before = _counted(tables)
        yield
        after = _counted(tables)
        for member_id in sorted(before.keys() | after.keys()):
            after[member_id].subtract(before[member_id])
            if any(after[member_id].values()):
                add_to_season(night.season_id, member_id, after[member_id])


def _counted(tables: QuerySet[ClubTable]) -> defaultdict[int, Counter[str]]:
    """Returns what the tables add to each member's season."""
    sittings = Sitting.objects.filter(table__in=tables.filter(void=False, night__in_season=True))
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for member_id, *score in sittings.values_list("member", *SCORE_FIELDS):
        sums[member_id].update(dict(zip(SCORE_FIELDS, score, strict=True)))
    return sums


def add_to_season(season_id: int, member_id: int, score: Mapping[str, int]) -> None:
    standing, _ = Standing.objects.get_or_create(season_id=season_id, member_id=member_id)
    sums = {field: F(field) + more for field, more in score.items()}
    Standing.objects.filter(pk=standing.pk).update(**sums)
