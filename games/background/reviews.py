from games.background import processes
from games.models import Deal
from games.models.table import Table
from games.selectors.deals import finished_deal
from games.selectors.reviews import unreviewed


def review_next_deal(*, table: Table) -> None:
    """Reviews one finished deal that has no review yet, and stores it for good."""
    for number in unreviewed(table)[:1]:
        played = finished_deal(table, number)
        moments = processes.for_reviews.run(table.game.review, played.deal)
        stored = {"moments": [moment.to_json() for moment in moments]}
        Deal.objects.filter(pk=played.id).update(review=stored)
