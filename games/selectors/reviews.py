"""Reads finished deals' reviews."""

from django.db.models import QuerySet

from games.engine.review import Review
from games.models import Deal
from games.models.table import Table


def _finished(table: Table) -> QuerySet[Deal]:
    return Deal.objects.filter(match_id=table.id, number__lte=len(table.outcomes))


def unreviewed(table: Table) -> list[int]:
    wanting = _finished(table).filter(review__isnull=True)
    return list(wanting.values_list("number", flat=True))


def reviews(table: Table) -> dict[int, Review]:
    """Returns each reviewed deal's review, by the deal's number."""
    return {
        number: Review.from_json(review)
        for number, review in _finished(table).values_list("number", "review")
        if review
    }
