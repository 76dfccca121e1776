"""A night's results round by round, and the log of changes to them."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from clubs.access import ClubRequest, for_members
from clubs.models import Amendment, Night, Season
from clubs.presenters.amendments import log_entries
from clubs.presenters.club import heading_context
from clubs.presenters.results import People, result_row
from clubs.selectors import standings
from clubs.selectors.members import people_of
from clubs.selectors.nights import night_of
from clubs.selectors.results import (
    amendments_to,
    in_force,
    rounds_with_another,
    tables_of_round,
)
from clubs.selectors.seasons import season_of

_ON_A_PAGE = 20


@require_safe
@for_members
def results_page(visit: ClubRequest, number: int, round_number: int | None = None) -> HttpResponse:
    night, people = night_of(visit.club, number), people_of(visit.club, visit.now)
    if not night.round:
        return redirect(night)
    shown = night.round if round_number is None else round_number
    tables = tables_of_round(night, shown)
    # The latest of each, which is the one that an Undo beside a table or a round takes back.
    undoable = {(each.kind, each.round, each.table_id): each for each in in_force(night)}
    context = heading_context(visit.me, people) | _log_context(visit, night, people)
    context |= {
        "night": night,
        "round": shown,
        "round_numbers": range(1, night.round + 1),
        "rows": [
            (
                result_row(night, table, people),
                undoable.get((Amendment.Kind.VOID_MATCH, shown, table.row.pk)),
            )
            for table in tables
        ],
        "round_void": undoable.get((Amendment.Kind.VOID_ROUND, shown, None)),
        "out_of_season": undoable.get((Amendment.Kind.OUT_OF_SEASON, 0, None)),
        "more_rounds": rounds_with_another(night),
        "lines": standings.of_night(night, people),
    }
    return render(visit.request, "clubs/results/page.html", context)


@require_safe
@for_members
def season_changes(visit: ClubRequest, number: int) -> HttpResponse:
    season, people = season_of(visit.club, number), people_of(visit.club, visit.now)
    context = heading_context(visit.me, people) | _log_context(visit, season, people)
    return render(visit.request, "clubs/results/season_changes.html", context | {"season": season})


def _log_context(visit: ClubRequest, whole: Night | Season, people: People) -> dict[str, Any]:
    page = Paginator(amendments_to(whole), _ON_A_PAGE).get_page(visit.request.GET.get("page"))
    return {"page": page, "entries": log_entries(list(page), people)}
