"""Views of a club's seasons, and of its past nights and matches."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import throttle
from clubs.access import ClubRequest, for_members
from clubs.forms import SeasonForm
from clubs.presenters import exports
from clubs.presenters.club import heading_context
from clubs.presenters.tables import row_for
from clubs.selectors import standings
from clubs.selectors.listed_tables import listed
from clubs.selectors.members import people_in_english, people_of
from clubs.selectors.results import amendments_to
from clubs.selectors.seasons import nights_in, season_of, seasons_of
from clubs.selectors.tables import past_tables
from clubs.services import clubs
from games.exceptions import Refusal
from games.presenters.spreadsheets import CSV, XLSX
from games.views.downloads import download

_ON_A_PAGE = 20


@require_safe
@for_members
def season_page(visit: ClubRequest, number: int | None = None) -> HttpResponse:
    season, people = season_of(visit.club, number), people_of(visit.club, visit.now)
    nights = nights_in(visit.club, season)
    context = heading_context(visit.me, people) | {
        "season": season,
        "seasons": seasons_of(visit.club),
        "lines": standings.of_season(season, people),
        "amendment_count": amendments_to(season).count(),
        "page": Paginator(nights, _ON_A_PAGE).get_page(visit.request.GET.get("page")),
    }
    return render(visit.request, "clubs/season.html", context)


@require_safe
@for_members
def season_csv(visit: ClubRequest, number: int) -> HttpResponse:
    lines = standings.of_season(
        season_of(visit.club, number), people_in_english(visit.club, visit.now)
    )
    return download(exports.standings_csv(lines), CSV, f"season-{number}-standings.csv")


@require_safe
@for_members
def season_xlsx(visit: ClubRequest, number: int) -> HttpResponse:
    season = season_of(visit.club, number)
    lines = standings.of_season(season, people_of(visit.club, visit.now))
    workbook = exports.standings_xlsx(lines, in_percent=season.scales_margins)
    return download(workbook, XLSX, f"season-{number}-standings.xlsx")


def _posted_name(visit: ClubRequest) -> str:
    form = SeasonForm(visit.request.POST)
    if not form.is_valid():
        raise Refusal(_("A season needs a name, of 40 characters at most."))
    return str(form.cleaned_data["name"])


@require_POST
@for_members
def name_season(visit: ClubRequest) -> HttpResponse:
    clubs.name_season(
        by=visit.me, name=_posted_name(visit), seen=visit.request.POST.get("seen", "")
    )
    return redirect("club_season", visit.club.code)


@require_POST
@for_members
def begin_season(visit: ClubRequest) -> HttpResponse:
    throttle.spend("changes to clubs", visit.me.user_id)
    clubs.begin_season(
        by=visit.me, name=_posted_name(visit), seen=visit.request.POST.get("seen", "")
    )
    messages.success(visit.request, _("Nights that begin from now on count toward this season."))
    return redirect("club_season", visit.club.code)


@require_safe
@for_members
def matches(visit: ClubRequest) -> HttpResponse:
    page = Paginator(past_tables(visit.club), _ON_A_PAGE).get_page(visit.request.GET.get("page"))
    rows = [row_for(table, visit.me.user_id) for table in listed(page)]
    context = heading_context(visit.me, people_of(visit.club, visit.now))
    return render(visit.request, "clubs/matches.html", context | {"page": page, "rows": rows})
