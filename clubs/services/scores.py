"""Scores a match for its night and season, in the transaction that ends it."""

from collections.abc import Mapping
from datetime import datetime

from django.db.models import F

from clubs import scoring
from clubs.models import ClubTable, Night, Sitting, Standing
from games.models import Status
from games.models.table import Table


def score_match(table: Table, now: datetime) -> None:
    listed = ClubTable.objects.filter(match=table.id, ended_at=None).update(ended_at=now)
    if not listed or table.status != Status.FINISHED:
        return
    night = Night.objects.filter(tables__match=table.id).defer("drawn").first()
    if night is None or night.season_id is None:
        return
    places, sides, leavers, target = table.ranking, table.sides, table.leavers, night.margin_target
    points = scoring.points(places, sides, leavers)
    margins = scoring.margins(
        table.totals, sides, leavers, lowest_wins=table.terms.lowest_wins, target=target
    )
    sittings = Sitting.objects.filter(table__match=table.id).order_by("member_id")
    for pk, member_id, seat, seen_at in sittings.values_list(
        "pk", "member", "seat__position", "seat__seen_at"
    ):
        if seen_at is None and table.players[seat].covered:
            continue  # They never came, and a bot played the whole match.
        score = {
            "played": 1,
            "won": int(places[seat] == 1 and seat not in leavers),
            "points": points[seat],
            "margin": margins[seat],
            "scaled_margin": scoring.scaled(margins[seat], target),
        }
        Sitting.objects.filter(pk=pk).update(**score)
        add_to_season(night.season_id, member_id, score)


def add_to_season(season_id: int, member_id: int, score: Mapping[str, int]) -> None:
    standing, _ = Standing.objects.get_or_create(season_id=season_id, member_id=member_id)
    sums = {field: F(field) + more for field, more in score.items()}
    Standing.objects.filter(pk=standing.pk).update(**sums)
