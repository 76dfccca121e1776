from games import thinking
from games.bots.review import review_deal
from games.models import Deal
from games.selectors.deals import finished_deal
from games.selectors.reviews import unreviewed
from games.table import Table
from games.threads import release_connection


def review_next_deal(*, table: Table) -> None:
    """Reviews one finished deal that has no review yet, and stores it for good."""
    for number in unreviewed(table)[:1]:
        deal = finished_deal(table, number)
        release_connection()
        moments = thinking.for_reviews.think(
            review_deal, deal.state.opening(), deal.state.moves, table.standing(number)
        )
        stored = [moment._asdict() for moment in moments]
        Deal.objects.filter(pk=deal.id, review__isnull=True).update(review=stored)
