"""Try again: a marked position of a finished deal, played on a table that is never stored."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts import throttle
from accounts.request_queues import queued
from games import access
from games.background import processes
from games.engine.decisions import decision_at
from games.engine.moves import IllegalMove
from games.engine.review import grade_decision
from games.exceptions import Missing, Refusal
from games.models.attempt import Attempt
from games.presenters import attempts as presenter
from games.presenters.marks import ShownMark, marks_of
from games.selectors.deals import finished_deal
from games.selectors.reviews import reviews
from games.translation import as_text
from games.views.advice import offers_response
from games.views.decorators import TableRequest, view_from_afar


def _marks_from(visit: TableRequest, number: int, index: int) -> list[ShownMark]:
    """Returns the mark at a position, and then its player's later ones."""
    access.require_open(visit.table, visit.user_id)
    marked = marks_of(visit.table, reviews(visit.table), None)
    for place, shown in enumerate(marked):
        if (shown.deal, shown.mark.index) == (number, index):
            return [each for each in marked[place:] if each.mark.seat == shown.mark.seat]
    raise Missing(_("The review has no mark there, so there is nothing to try again."))


def _attempt(visit: TableRequest, shown: ShownMark, *texts: str) -> Attempt:
    attempt = Attempt.at(finished_deal(visit.table, shown.deal), shown.mark.index)
    try:
        for text in texts:
            attempt = attempt.after(text)
    except IllegalMove as illegal:
        raise Refusal(as_text(illegal.words, visit.table.names)) from None
    return attempt


def _version(fields: QueryDict) -> int:
    return access.read_number(fields.get("version", "0"), "version")


@queued()
@require_safe
@ensure_csrf_cookie
@view_from_afar
def page(visit: TableRequest, number: int, index: int) -> HttpResponse:
    shown = _marks_from(visit, number, index)[0]
    attempt = _attempt(visit, shown)
    then = presenter.table_then(visit.table, attempt, 0, visit.now)
    regions = presenter.regions(then, attempt, shown.mark.seat)
    context = {
        "code": then.code,
        "title": then.title,
        "game": then.game,
        "terms": then.terms,
        "region": {key.replace("-", "_"): mark_safe(html) for key, html in regions.items()},
        "attempt_path": shown.attempt_link,
        "shown": shown,
    }
    return render(visit.request, "attempt/page.html", context)


@queued(post="hints")
@require_POST
@view_from_afar
def move(visit: TableRequest, number: int, index: int) -> HttpResponse:
    """Plays `move` after those in `made`, and grades the decision once it is complete."""
    table, fields = visit.table, visit.request.POST
    throttle.spend("tries", visit.user_id or throttle.address_of(visit.request))
    shown, *later = _marks_from(visit, number, index)
    version = _version(fields) + 1
    attempt = _attempt(visit, shown, fields.get("made", ""), fields.get("move", ""))
    verdict = None
    if attempt.is_complete and (decision := decision_at(attempt.played.deal, index)):
        graded = processes.for_moves.run(grade_decision, table.game, decision)
        verdict = {
            "shown": shown,
            "fault": graded and graded.mark and shown._replace(mark=graded.mark),
            "is_found": graded is not None and graded.mark is None,
            "is_best": graded is not None and graded.score == 100,
            "turns_a_card": attempt.turns_a_card,
            "next": next(iter(later), None),
            "names": table.names,
        }
    then = presenter.table_then(table, attempt, version, visit.now)
    regions = presenter.regions(then, attempt, shown.mark.seat, verdict)
    return HttpResponse("".join(regions.values()))


@queued()
@require_safe
@view_from_afar
def offers(visit: TableRequest, number: int, index: int) -> HttpResponse:
    shown, asked = _marks_from(visit, number, index)[0], visit.request.GET
    attempt = _attempt(visit, shown, asked.get("made", ""))
    then = presenter.table_then(visit.table, attempt, _version(asked), visit.now)
    return offers_response(then, then.view(shown.mark.seat), asked)
