"""The replay of a match's finished deals, with their review."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import site_url
from accounts.request_queues import queued
from games import access
from games.presenters import marks
from games.presenters import replay as presenter
from games.presenters.charts import Series, line_chart
from games.presenters.results import deal_result, headline, who_left
from games.presenters.scores import score_sheet, sheet_of
from games.presenters.shuffle_proofs import proof_of
from games.selectors.deals import finished_deal
from games.selectors.reviews import reviews
from games.translation import in_thousands
from games.views.decorators import TableRequest, table_view


@queued()
@require_safe
@ensure_csrf_cookie
@table_view
def replay(visit: TableRequest) -> HttpResponse:
    request, table = visit.request, visit.table
    access.require_open(table, visit.user_id)
    if not table.outcomes:
        return render(request, "replay/empty.html", {"code": table.code})
    viewer = table.player_for(visit.user_id, even_if_left=True)
    sheet = sheet_of(table, viewer and viewer.position)
    seen_from = _number(request.GET, "seat")
    if seen_from is not None and seen_from >= len(table.players):
        seen_from = None
    position = presenter.ReplayPosition(
        _number(request.GET, "move") or 0, seen_from, _number(request.GET, "better")
    )
    learner = sheet.me if seen_from is None else seen_from
    found = reviews(table)
    marked, summary = marks.marks_of(table, found, learner), marks.summary(table, found, learner)
    if "worst" in request.GET and marked and not summary.get("is_due"):
        return redirect(max(marked, key=lambda shown: shown.mark.loss).link)
    deal = finished_deal(table, _number(request.GET, "deal") or 1)
    totals = [sheet.totals_after(deals) for deals in range(len(table.outcomes) + 1)]
    series = [
        Series(sheet.label_of(side), [row[side[0]] for row in totals]) for side in sheet.sides
    ]
    outcome = table.outcomes[deal.number - 1]
    context: dict[str, Any] = {
        "code": table.code,
        "title": table.title,
        "headline": headline(table.players, sheet) if table.is_over else _("The match so far"),
        "who_left": who_left(table.players, sheet),
        "is_over": table.is_over,
        "is_seated": visit.me is not None,
        "played": (table.started_at, table.finished_at),
        "lower_is_better": table.terms.lowest_wins,
        "game": table.game,
        "names": table.names,
        "link": site_url.shareable_origin(request) + reverse("replay", args=[table.code]),
        "chart": line_chart(
            series, target=table.terms.length.target, highlight=deal.number, spell=in_thousands
        ),
        "sheet": score_sheet(sheet, seen_from),
        "seats": [(seat, sheet.name_of(seat)) for seat in sheet.seats],
        "seen_from": seen_from,
        "number": deal.number,
        "outcome": table.game.rulebook.describe_outcome(outcome, sheet.me),
        "deals": [
            (number, any(shown.deal == number for shown in marked))
            for number in range(1, len(table.outcomes) + 1)
        ],
        "summary": summary,
        "whose": None if learner in (None, sheet.me) else table.names[learner or 0],
        "proof": proof_of(deal, table.code, table.terms, table.which_are_bots),
        "board": presenter.board(deal, sheet, marked, position),
    }
    if position.moves_made >= len(deal.deal.events):
        context["result"] = deal_result(table, deal, sheet.me, with_proof=False)
    return render(request, "replay/page.html", context)


def _number(query: QueryDict, name: str) -> int | None:
    return access.read_number(query[name], name) if query.get(name) else None
