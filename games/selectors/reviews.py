"""Reads finished deals' reviews. Each is stored as `{"moments": […]}`."""

from django.db.models import QuerySet

from games.engine.advice import Moment
from games.models import Deal
from games.models.table import Table


def _finished(table: Table) -> QuerySet[Deal]:
    return Deal.objects.filter(match_id=table.id, number__lte=len(table.outcomes))


def unreviewed(table: Table) -> list[int]:
    wanting = _finished(table).filter(review__isnull=True)
    return list(wanting.values_list("number", flat=True))


def reviews(table: Table) -> dict[int, list[Moment]]:
    """Returns each reviewed deal's moments, by the deal's number."""
    return {
        number: [Moment.from_json(moment) for moment in review["moments"]]
        for number, review in _finished(table).values_list("number", "review")
        if review
    }
