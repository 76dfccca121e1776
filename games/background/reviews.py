"""Reviews finished deals in another process, and stores what it finds."""

from collections import Counter

from games.background import processes
from games.engine.review import accuracy, review_deal
from games.models import Deal, Mover, Seat, Status
from games.models.table import Table
from games.selectors.deals import finished_deal
from games.selectors.reviews import reviews, unreviewed


def review_next_deal(*, table: Table) -> None:
    """Reviews one finished deal that has no review yet, and stores it for good."""
    for number in unreviewed(table)[:1]:
        played = finished_deal(table, number)
        not_theirs = {index for index, mover in enumerate(played.movers) if mover != Mover.PLAYER}
        review = processes.for_reviews.run(review_deal, table.game, played.deal, not_theirs)
        Deal.objects.filter(pk=played.id).update(review=review.to_json())


def store_accuracies(*, table: Table) -> None:
    """Keeps each person's figures for their profile, once every deal has its review."""
    if table.status != Status.FINISHED or not table.counted:
        return
    found = reviews(table).values()
    marks = [mark for review in found for mark in review.marks]
    for player in table.players:
        if not player.bot and (score := accuracy(found, player.position)) is not None:
            kinds = Counter(mark.kind for mark in marks if mark.seat == player.position)
            seat = Seat.objects.filter(pk=player.seat_id).exclude(accuracy=score)
            seat.update(accuracy=score, mistakes=kinds)
