"""The list of someone's pads, and its downloads."""

from collections.abc import Iterator

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from accounts import guests, throttle
from games.presenters.spreadsheets import CSV, XLSX
from games.views.downloads import streamed_download
from pads.models import Sheet
from pads.presenters import exports
from pads.presenters.rows import row_for
from pads.selectors.sheets import every_sheet_of, pads_of, sheets_of

_ON_A_PAGE = 20


@require_safe
@login_required
def my_pads(request: HttpRequest) -> HttpResponse:
    user_id = guests.get_or_create_user(request).pk
    page = Paginator(pads_of(user_id), _ON_A_PAGE).get_page(request.GET.get("page"))
    rows = list(map(row_for, sheets_of(page, user_id, timezone.now())))
    return render(request, "pads/mine.html", {"page": page, "rows": rows})


@require_safe
@login_required
def pads_csv(request: HttpRequest) -> StreamingHttpResponse:
    pieces = exports.pads_csv(_to_download(request, settings.LANGUAGE_CODE))
    return streamed_download(pieces, CSV, "rummy-score-pads.csv")


@require_safe
@login_required
def pads_xlsx(request: HttpRequest) -> StreamingHttpResponse:
    language = get_language()
    pieces = exports.pads_xlsx(_to_download(request, language), language)
    return streamed_download(pieces, XLSX, "rummy-score-pads.xlsx")


def _to_download(request: HttpRequest, language: str) -> Iterator[Sheet]:
    user_id = guests.get_or_create_user(request).pk
    throttle.spend("downloads", user_id)
    return every_sheet_of(user_id, language, timezone.now())
