from games import thinking
from games.models import Deal
from games.selectors.deals import finished_deal
from games.selectors.reviews import unreviewed
from games.table import Table
from games.threads import release_connection


def review_next_deal(*, table: Table) -> None:
    """Reviews one finished deal that has no review yet, and stores it for good."""
    for number in unreviewed(table)[:1]:
        played = finished_deal(table, number)
        release_connection()
        moments = thinking.for_reviews.think(played.deal.review)
        stored = {"moments": [moment.to_json() for moment in moments]}
        Deal.objects.filter(pk=played.id).update(review=stored)
