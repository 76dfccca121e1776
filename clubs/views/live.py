"""A club's page and a night's, and the polls that keep them up to date."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from accounts import site_url
from accounts.request_queues import queued
from clubs.access import ClubRequest, find_club, visit_of
from clubs.exceptions import NoSuchClub
from clubs.models import MemberState
from clubs.presenters.club import live_context
from clubs.presenters.lobby import calls_for
from clubs.presenters.polling import is_news, page_version_of
from clubs.selectors import snapshots
from clubs.selectors.snapshots import Snapshot
from games.views import outdated_pages


def page(visit: ClubRequest, number: int | None = None) -> HttpResponse:
    """Renders that night's page, or with no number the club's."""
    snapshot = snapshots.take(
        visit.club, number, all_tables=_sees_all_tables(visit, number), now=visit.now
    )
    invite = site_url.shareable_origin(visit.request) + visit.club.get_absolute_url()
    context = _context(visit, number, snapshot, _calls(visit, number))
    context |= {"invite": invite, "invite_is_local": site_url.is_local(invite)}
    return render(visit.request, "clubs/page.html", context)


def _sees_all_tables(visit: ClubRequest, number: int | None) -> bool:
    return "all" in visit.request.GET or (number is not None and visit.me.organiser)


def _calls(visit: ClubRequest, number: int | None) -> dict[str, object]:
    return calls_for(visit.me.user_id, visit.now) if number is None else {}


def _context(
    visit: ClubRequest, number: int | None, snapshot: Snapshot, calls: dict[str, object]
) -> dict[str, Any]:
    code, in_full = visit.club.code, "all" in visit.request.GET
    news = (
        reverse("night_news", args=[code, number]) if number else reverse("club_news", args=[code])
    )
    return live_context(snapshot, visit.me, in_full=in_full) | {
        **calls,
        "page_version": page_version_of(snapshot, visit.me, calls, visit.now),
        "news": news,
        "in_full": in_full,
    }


@queued(get="clubs")
@require_safe
def news(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    """Answers a poll. The page reloads if its reader's membership or the club's code changed."""
    try:
        club, known = find_club(request, code)
    except NoSuchClub:
        return _reload(404)
    seen = request.GET.get("seen")
    if known and known.state == seen == MemberState.ASKED:
        return HttpResponse(status=204)
    visit = visit_of(request, code, club, known)
    if visit is None:
        return _reload(403)
    if seen == MemberState.ASKED or code != club.code or outdated_pages.page_is_outdated(request):
        return _reload(200)
    all_tables = _sees_all_tables(visit, number)
    snapshot = snapshots.shared(club, number, all_tables=all_tables, now=visit.now)
    calls = _calls(visit, number)
    page_version = page_version_of(snapshot, visit.me, calls, visit.now)
    if not is_news(page_version, request.GET, snapshot, visit.me):
        return HttpResponse(status=204)
    return render(request, "clubs/live.html", _context(visit, number, snapshot, calls))


def _reload(status: int) -> HttpResponse:
    return HttpResponse(status=status, headers={"HX-Refresh": "true"})


def done(request: HttpRequest, then: str) -> HttpResponse:
    """Ends an action: an htmx page is told to poll at once, and any other is redirected."""
    if "HX-Request" in request.headers:
        return trigger_client_event(HttpResponse(status=204), "news")
    return redirect(then)
