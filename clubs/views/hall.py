"""The hall's screen, and the sheets to print."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.request_queues import queued
from clubs.access import ClubRequest, for_members
from clubs.presenters.hall import seating_context, shared_hall_context
from clubs.selectors import standings
from clubs.selectors.members import people_of
from clubs.selectors.nights import night_of
from clubs.selectors.results import tables_of_round
from clubs.selectors.seasons import season_of
from games.views import outdated_pages


def _hall_context(visit: ClubRequest, number: int) -> dict[str, Any]:
    return shared_hall_context(night_of(visit.club, number), visit.now) | {"club": visit.club}


@require_safe
@for_members
def screen(visit: ClubRequest, number: int) -> HttpResponse:
    return render(visit.request, "clubs/hall/page.html", _hall_context(visit, number))


@queued(get="clubs")
@require_safe
@for_members
def news(visit: ClubRequest, number: int) -> HttpResponse:
    if outdated_pages.page_is_outdated(visit.request):
        return HttpResponseClientRefresh()
    context = _hall_context(visit, number)
    if context["seen"] == visit.request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(visit.request, "clubs/hall/live.html", context)


@require_safe
@for_members
def seating_sheet(visit: ClubRequest, number: int, round_number: int) -> HttpResponse:
    night, people = night_of(visit.club, number), people_of(visit.club, visit.now)
    context = seating_context(night, tables_of_round(night, round_number), people)
    context |= {"club": visit.club, "night": night, "round": round_number}
    return render(visit.request, "clubs/sheets/seating.html", context)


@require_safe
@for_members
def standings_sheet(visit: ClubRequest, number: int) -> HttpResponse:
    night = night_of(visit.club, number)
    lines = standings.of_night(night, people_of(visit.club, visit.now))
    context = {"club": visit.club, "night": night, "lines": lines, "now": visit.now}
    return render(visit.request, "clubs/sheets/standings.html", context)


@require_safe
@for_members
def season_sheet(visit: ClubRequest, number: int) -> HttpResponse:
    season = season_of(visit.club, number)
    lines = standings.of_season(season, people_of(visit.club, visit.now))
    context = {"club": visit.club, "season": season, "lines": lines, "now": visit.now}
    return render(visit.request, "clubs/sheets/standings.html", context)
