"""The view that has a match reviewed, and the one that tells how far that has got."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.request_queues import queued
from games import access
from games.background.reviews import review_next_deal, store_accuracies
from games.presenters import marks
from games.selectors.levels import next_level
from games.selectors.reviews import reviews, unreviewed
from games.services.changes import require_seat
from games.views.decorators import TableRequest, table_view


@queued(post="reviews")
@require_POST
@table_view
def review(visit: TableRequest) -> HttpResponse:
    """Reviews one more deal, so that no request is long. Answers 202 while any is left."""
    access.require_open(visit.table, visit.user_id)
    review_next_deal(table=visit.table)
    if left := unreviewed(visit.table):
        progress = marks.progress(len(visit.table.outcomes), len(left))
        return render(visit.request, "review/progress.html", {"summary": progress}, status=202)
    store_accuracies(table=visit.table)
    return HttpResponse(status=204)


@queued()
@require_safe
@table_view
def accuracy(visit: TableRequest) -> HttpResponse:
    """Gives a player their own part of a match's result."""
    table = visit.table
    me = require_seat(table, visit.user_id, even_if_left=True)
    offer = next_level(me.user_id, table.game.key) if me.user_id else None
    context = {
        "code": table.code,
        "summary": marks.summary(table, reviews(table), me.position),
        "next_level": offer if offer and offer.match_id == table.id else None,
    }
    return render(visit.request, "review/result.html", context)
