from games.background import processes
from games.engine.review import review_deal
from games.models import Deal, Mover
from games.models.table import Table
from games.selectors.deals import finished_deal
from games.selectors.reviews import unreviewed


def review_next_deal(*, table: Table) -> None:
    """Reviews one finished deal that has no review yet, and stores it for good."""
    for number in unreviewed(table)[:1]:
        played = finished_deal(table, number)
        not_theirs = {index for index, mover in enumerate(played.movers) if mover != Mover.PLAYER}
        review = processes.for_reviews.run(review_deal, table.game, played.deal, not_theirs)
        Deal.objects.filter(pk=played.id).update(review=review.to_json())
