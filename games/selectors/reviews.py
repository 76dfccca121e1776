from django.db.models import QuerySet

from games.bots.review import Moment
from games.models import Deal
from games.table import Table


def _finished(table: Table) -> QuerySet[Deal]:
    return Deal.objects.filter(match_id=table.id, number__lte=len(table.outcomes))


def unreviewed(table: Table) -> list[int]:
    return list(_finished(table).filter(review__isnull=True).values_list("number", flat=True))


def reviews(table: Table) -> dict[int, list[Moment]]:
    """By the number of the deal, for those that have been reviewed."""
    stored = _finished(table).filter(review__isnull=False).values_list("number", "review")
    return {number: [Moment(**moment) for moment in moments or ()] for number, moments in stored}
