"""A player's history page, and its downloads."""

import json
from collections.abc import Iterator

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import throttle
from accounts.request_queues import queued
from games import access
from games.exceptions import Conflict
from games.forms.history import HistoryForm
from games.presenters import exports
from games.presenters.history import entry
from games.presenters.spreadsheets import CSV, XLSX
from games.selectors.history import PastMatch, history_page, whole_history
from games.selectors.names import BOT_KINDS
from games.selectors.players import opponent_names
from games.selectors.records import record_of
from games.selectors.table_rows import read_table
from games.views.decorators import TableRequest, table_view
from games.views.downloads import download, streamed_download


def _user_id(request: HttpRequest) -> int:
    assert request.user.pk is not None
    return request.user.pk


@require_safe
@login_required
def history(request: HttpRequest) -> HttpResponse:
    form, user_id = HistoryForm(request.GET, label_suffix=""), _user_id(request)
    matches: list[PastMatch] = []
    older = None
    if form.is_valid():
        matches, older = history_page(user_id, form.filters(), form.cleaned_data["after"])
    context = {
        "form": form,
        "is_filtered": not form.is_valid() or any(form.filters()),
        "matches": [entry(past) for past in matches],
        "older": older,
        "opponents": [*opponent_names(user_id), *BOT_KINDS.values()],
    }
    return render(request, "history.html", context)


@queued()
@require_safe
@table_view
def record(visit: TableRequest) -> HttpResponse:
    table = visit.table
    access.require_open(table, visit.user_id)
    if table.is_waiting:
        raise Conflict(_("This match has not started, so it has no record yet."))
    return download(_record_text(table.code), "application/json", _record_name(table.code))


@require_safe
@login_required
def all_records(request: HttpRequest) -> StreamingHttpResponse:
    codes = (match.mine.match.code for match in _history_to_download(request))
    pieces = exports.zipped((_record_name(code), _record_text(code)) for code in codes)
    return streamed_download(pieces, "application/zip", "rummy-records.zip")


@require_safe
@login_required
def results_csv(request: HttpRequest) -> StreamingHttpResponse:
    pieces = exports.results_csv(_history_to_download(request))
    return streamed_download(pieces, CSV, "rummy-results.csv")


@require_safe
@login_required
def results_xlsx(request: HttpRequest) -> StreamingHttpResponse:
    language = get_language()
    pieces = exports.results_xlsx(_history_to_download(request, language), language)
    return streamed_download(pieces, XLSX, "rummy-results.xlsx")


def _history_to_download(
    request: HttpRequest, language: str = settings.LANGUAGE_CODE
) -> Iterator[PastMatch]:
    throttle.spend("downloads", _user_id(request))
    return whole_history(_user_id(request), language)


def _record_name(code: str) -> str:
    return f"rummy-{code}.json"


def _record_text(code: str) -> str:
    """Reads the table again, since a request's own copy has its names translated."""
    return json.dumps(record_of(read_table(code)).to_json(), ensure_ascii=False) + "\n"
