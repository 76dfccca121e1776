"""Counts a match for its club, in the transaction that ends it."""

from collections.abc import Mapping
from datetime import datetime

from django.db.models import F

from clubs import scoring
from clubs.models import ClubTable, Sitting, Standing
from games.models import Status
from games.table import Table


def count_match(table: Table, now: datetime) -> None:
    listed = ClubTable.objects.filter(match=table.id, ended_at=None).update(ended_at=now)
    if not listed or table.status != Status.FINISHED:
        return
    places = table.ranking
    points = scoring.points(places, table.sides)
    margins = scoring.margins(table.totals, table.sides, lowest_wins=table.terms.lowest_wins)
    sittings = Sitting.objects.filter(table__match=table.id).order_by("member_id")
    for pk, member_id, seat, season_id in sittings.values_list(
        "pk", "member", "seat__position", "table__night__season"
    ):
        won = int(places[seat] == 1)
        score = {"played": 1, "won": won, "points": points[seat], "margin": margins[seat]}
        Sitting.objects.filter(pk=pk).update(**score)
        add_to_season(season_id, member_id, score)


def add_to_season(season_id: int, member_id: int, score: Mapping[str, int]) -> None:
    standing, _ = Standing.objects.get_or_create(season_id=season_id, member_id=member_id)
    sums = {field: F(field) + more for field, more in score.items()}
    Standing.objects.filter(pk=standing.pk).update(**sums)
