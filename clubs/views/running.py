"""What the door's page and the seating's share: both are for organisers, and both poll."""

from hashlib import sha256
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from clubs.access import ClubRequest
from clubs.models import Night
from games.access import read_number


def to_the_night(visit: ClubRequest, night: Night) -> HttpResponse:
    is_htmx = "HX-Request" in visit.request.headers
    return HttpResponseClientRedirect(night.get_absolute_url()) if is_htmx else redirect(night)


def page_or_news(
    visit: ClubRequest, night: Night, name: str, context: dict[str, Any]
) -> HttpResponse:
    """Renders the page. A poll, which sends `seen`, gets only its list, and only if it changed."""
    request = visit.request
    version = sha256(repr(context).encode()).hexdigest()[:16]
    if request.GET.get("seen") == version:
        return HttpResponse(status=204)
    context = context | {"night": night, "here": night.get_absolute_url(), "version": version}
    part = "list" if "seen" in request.GET else "page"
    return render(request, f"clubs/{name}/{part}.html", context | {"club": visit.club, "tab": name})


def posted_number(visit: ClubRequest, name: str) -> int:
    return read_number(visit.request.POST.get(name), name)


def is_ticked(visit: ClubRequest, name: str) -> bool:
    return visit.request.POST.get(name, "") not in ("", "no")
