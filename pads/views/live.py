"""A pad's page, and the poll that keeps it up to date."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import site_url
from accounts.request_queues import queued
from games.exceptions import Refusal
from games.views import outdated_pages
from pads.access import sheet_to_follow
from pads.forms.deal import DealForm
from pads.models import Sheet
from pads.presenters.page import digest_of, page_context


def _context(sheet: Sheet) -> dict[str, Any]:
    return page_context(sheet) | {"form": DealForm(sheet)}


@require_safe
def pad_page(request: HttpRequest, code: str) -> HttpResponse:
    sheet = sheet_to_follow(request, code)
    link = site_url.shareable_origin(request) + sheet.pad.get_absolute_url()
    sharing = {"link": link, "link_is_local": site_url.is_local(link)}
    return render(request, "pads/page.html", _context(sheet) | sharing)


@queued(get="clubs")
@require_safe
def news(request: HttpRequest, code: str) -> HttpResponse:
    try:
        sheet = sheet_to_follow(request, code)
    except Refusal as refusal:
        # The page itself then says why.
        return HttpResponse(status=refusal.status, headers={"HX-Refresh": "true"})
    if outdated_pages.page_is_outdated(request):
        return HttpResponseClientRefresh()
    if request.GET.get("seen") == digest_of(sheet):
        return HttpResponse(status=204)
    return render(request, "pads/news.html", _context(sheet) | {"is_update": True})
