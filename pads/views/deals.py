"""Views that enter, change and remove a deal. A refused form comes back with all that was typed."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.access import read_number
from games.views.decorators import go_to
from pads.access import sheet_to_change
from pads.exceptions import NoSuchDeal, Overtaken
from pads.forms.deal import DealForm
from pads.models import Line, Pad, Sheet
from pads.presenters.sides import with_names
from pads.services import deals

_QUICKEST_DEAL = timedelta(minutes=2)
_ENTERED = "deals entered"
_REMEMBERED = 10


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, code: str) -> HttpResponse:
    sheet = sheet_to_change(request, code)
    if request.method != "POST":
        return _form(request, sheet, DealForm(sheet))
    form, key = DealForm(sheet, request.POST), read_number(request.POST.get("key"), "key")
    if not form.is_valid():
        return _form(request, sheet, form, key=key)
    points, now = form.points(), timezone.now()
    if key == sheet.pad.next_key and _repeats_someone(request, sheet.pad, points, now):
        return _form(request, sheet, form, is_the_same=True, **_clash(sheet, sheet.pad.lines[-1]))
    try:
        earlier = deals.add(code=code, user_id=request.user.pk, key=key, points=points, now=now)
    except Overtaken:
        sheet = sheet_to_change(request, code)
        theirs = next((line for line in sheet.pad.lines if line.key >= key), None)
        return _form(request, sheet, DealForm(sheet, request.POST), **_clash(sheet, theirs))
    if earlier:
        told = _("Deal %(number)s already had those points, so they were not added again.")
        messages.info(request, told % {"number": earlier.number})
    # An organiser may be entering points at many tables.
    request.session[_ENTERED] = [*request.session.get(_ENTERED, []), [code, key]][-_REMEMBERED:]
    return go_to(request, sheet.pad.get_absolute_url())


def _repeats_someone(request: HttpRequest, pad: Pad, points: list[int], now: datetime) -> bool:
    """Two may add up one deal, and the slower begin typing after their page has moved on."""
    if not pad.deals or "checked" in request.POST or now - pad.changed_at > _QUICKEST_DEAL:
        return False
    latest = pad.lines[-1]
    was_mine = [pad.code, latest.key] in request.session.get(_ENTERED, [])
    return latest.points == tuple(points) and not was_mine


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """The address has the deal's key, which is its number until an earlier one is removed."""
    sheet, line = _deal(request, code, number)
    if request.method != "POST":
        return _form(request, sheet, DealForm(sheet, points=line.points), line=line)
    form, was = DealForm(sheet, request.POST), request.POST.get("was", "")
    if not form.is_valid():
        return _form(request, sheet, form, line=line, was=was)
    try:
        deals.change(
            code=code,
            user_id=request.user.pk,
            key=number,
            was=was,
            points=form.points(),
            now=timezone.now(),
        )
    except Overtaken:
        sheet, line = _deal(request, code, number)
        return _form(request, sheet, form, line=line, **_clash(sheet, line))
    told = _("Deal %(number)s is now: %(score)s")
    messages.info(
        request, told % {"number": line.number, "score": with_names(sheet, form.points())}
    )
    return go_to(request, sheet.pad.get_absolute_url())


@require_POST
def remove(request: HttpRequest, code: str, number: int) -> HttpResponse:
    sheet, was = sheet_to_change(request, code), request.POST.get("was", "")
    line = deals.remove(code=code, user_id=request.user.pk, key=number, was=was, now=timezone.now())
    if line:
        told = _("Deal %(number)s is removed. It was: %(score)s")
        score = with_names(sheet, line.points)
        messages.info(request, told % {"number": line.number, "score": score})
    return go_to(request, sheet.pad.get_absolute_url())


def _deal(request: HttpRequest, code: str, key: int) -> tuple[Sheet, Line]:
    sheet = sheet_to_change(request, code)
    line = sheet.pad.line_with(key)
    if line is None:
        raise NoSuchDeal
    return sheet, line


def _clash(sheet: Sheet, theirs: Line | None) -> dict[str, Any]:
    their_score = with_names(sheet, theirs.points) if theirs else ""
    return {"is_overtaken": True, "theirs": theirs, "their_score": their_score}


def _form(request: HttpRequest, sheet: Sheet, form: DealForm, **more: Any) -> HttpResponse:
    template = "pads/parts/deal_form.html" if "HX-Request" in request.headers else "pads/deal.html"
    return render(request, template, {"sheet": sheet, "pad": sheet.pad, "form": form, **more})
