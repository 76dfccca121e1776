"""A club's page and a night's. They ask for themselves again, and are answered only with news."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from accounts import address
from clubs.access import Visit, find_club, visit_of
from clubs.models import Night, State
from clubs.presenters.club import live_context
from clubs.refusals import NoSuchClub
from clubs.selectors.nights import night_of
from games import builds


def page(visit: Visit, night: Night | None = None) -> HttpResponse:
    invite = address.shareable_origin(visit.request) + visit.club.get_absolute_url()
    context = _live(visit, night) | {"invite": invite, "invite_is_local": address.is_local(invite)}
    return render(visit.request, "clubs/page.html", context)


def _live(visit: Visit, night: Night | None) -> dict[str, Any]:
    in_full = "all" in visit.request.GET
    context = live_context(visit.me, night, in_full=in_full, now=visit.now)
    # Without the request, so that it holds no token and is the same while nothing changes.
    html = render_to_string("clubs/live.html", context)
    here = [visit.club.code, night.number] if night else [visit.club.code]
    return context | {
        "live": html,
        "seen": sha256(html.encode()).hexdigest()[:16],
        "news": reverse("night_news" if night else "club_news", args=here),
        "in_full": in_full,
    }


@require_safe
def news(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    """A page reloads when its reader is let in or put out, or its invitation is renewed."""
    try:
        club, known = find_club(request, code)
    except NoSuchClub:
        return _reload(404)
    seen = request.GET.get("seen")
    if known and known.state == seen == State.ASKED:
        return HttpResponse(status=204)
    visit = visit_of(request, code, club, known)
    if visit is None:
        return _reload(403)
    if seen == State.ASKED or code != club.code or builds.is_outdated(request):
        return _reload(200)
    context = _live(visit, None if number is None else night_of(club, number))
    if context["seen"] == seen:
        return HttpResponse(status=204)
    return render(request, "clubs/parts/live_region.html", context)


def _reload(status: int) -> HttpResponse:
    return HttpResponse(status=status, headers={"HX-Refresh": "true"})


def done(request: HttpRequest, then: str) -> HttpResponse:
    """A live page stays where it is, and asks for news at once."""
    if "HX-Request" in request.headers:
        return trigger_client_event(HttpResponse(status=204), "news")
    return redirect(then)
