"""Views that show a night, join it, run it and export it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from clubs.access import ClubRequest, for_members
from clubs.exceptions import NotAMember
from clubs.presenters import exports
from clubs.selectors import standings
from clubs.selectors.members import people_in_english, people_of
from clubs.selectors.nights import night_and_member, night_of
from clubs.services import last_deal, nights
from clubs.views import live
from games.access import read_number
from games.presenters.spreadsheets import CSV, XLSX
from games.views.downloads import download


@require_safe
@ensure_csrf_cookie
@for_members
def night_page(visit: ClubRequest, number: int) -> HttpResponse:
    if visit.code != visit.club.code:
        return redirect(night_of(visit.club, number))
    return live.page(visit, number)


@require_safe
def night_by_id(request: HttpRequest, number: int) -> HttpResponse:
    """Redirects a member to the night, from an address that does not give away the club's code."""
    found = night_and_member(number, request.user.pk)
    if found is None:
        raise NotAMember
    return redirect(found[0])


def _back_to_the_night(visit: ClubRequest, number: int) -> HttpResponse:
    return live.done(visit.request, reverse("night", args=[visit.club.code, number]))


def _posted(visit: ClubRequest, name: str) -> int | None:
    given = visit.request.POST.get(name)
    return read_number(given, name) if given else None


@require_POST
@for_members
def join(visit: ClubRequest, number: int) -> HttpResponse:
    nights.attend(by=visit.me, number=number)
    return _back_to_the_night(visit, number)


@require_POST
@for_members
def leave(visit: ClubRequest, number: int) -> HttpResponse:
    nights.excuse(by=visit.me, number=number, member_id=_posted(visit, "member") or visit.me.pk)
    return _back_to_the_night(visit, number)


@require_POST
@for_members
def call_last_deal(visit: ClubRequest, number: int) -> HttpResponse:
    last_deal.call(by=visit.me, number=number, now=visit.now)
    return _back_to_the_night(visit, number)


@require_POST
@for_members
def end(visit: ClubRequest, number: int) -> HttpResponse:
    nights.end(by=visit.me, number=number, now=visit.now)
    return _back_to_the_night(visit, number)


@require_safe
@for_members
def standings_csv(visit: ClubRequest, number: int) -> HttpResponse:
    lines = standings.of_night(
        night_of(visit.club, number), people_in_english(visit.club, visit.now)
    )
    return download(exports.standings_csv(lines), CSV, f"night-{number}-standings.csv")


@require_safe
@for_members
def standings_xlsx(visit: ClubRequest, number: int) -> HttpResponse:
    lines = standings.of_night(night_of(visit.club, number), people_of(visit.club, visit.now))
    return download(exports.standings_xlsx(lines), XLSX, f"night-{number}-standings.xlsx")
