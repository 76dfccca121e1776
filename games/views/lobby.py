from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import guests, throttle
from games import access, builds, codes
from games.forms import ComputerForm, GuestNameForm, NewTableForm
from games.presenters.lobby import row_for
from games.refusals import NoSuchTable, Refusal
from games.selectors.lobby import my_tables, open_tables
from games.services import seating
from games.table import Terms


@require_safe
def lobby(request: HttpRequest, *, code_error: str = "") -> HttpResponse:
    computer = request.session.get("computer", {"level": "easy", "opponents": 1})
    context = _lists(request) | {
        "computer": computer,
        "computer_form": ComputerForm(initial=computer),
        "code_error": code_error,
    }
    return render(request, "lobby.html", context, status=404 if code_error else 200)


@require_safe
def lobby_lists(request: HttpRequest) -> HttpResponse:
    if builds.is_outdated(request):
        return HttpResponseClientRefresh()
    lists = _lists(request)
    if request.GET.get("seen") == lists["digest"]:
        return HttpResponse(status=204)
    return render(request, "lobby_lists.html", lists)


def _lists(request: HttpRequest) -> dict[str, Any]:
    user_id = request.user.pk
    mine = [row_for(table, user_id) for table in my_tables(user_id)] if user_id else []
    mine.sort(key=lambda row: not row.badge)
    others = [row_for(table, user_id) for table in open_tables(user_id, timezone.now())]
    digest = sha256(repr((mine, others)).encode()).hexdigest()[:16]
    return {"mine": mine, "open": others, "digest": digest}


@require_safe
def find_by_code(request: HttpRequest) -> HttpResponse:
    code = codes.read_code(request.GET.get("code", ""))
    try:
        access.find_table(code, request.user.pk, throttle.address_of(request))
    except NoSuchTable as refusal:
        return lobby(request, code_error=str(refusal))
    return redirect("table", code)


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    user = guests.visitor(request)
    if user is None and not settings.RUMMY_SIGNUP:
        return redirect_to_login(request.path)
    posted = request.POST if request.method == "POST" else None
    form = NewTableForm(posted)
    unnamed = user is None or user.guest_name == guests.UNNAMED
    name_form = GuestNameForm(posted, prefix="guest", label_suffix="") if unnamed else None
    if form.is_valid() and form.terms().rated and (user is None or user.is_guest):
        form.add_error("rated", seating.MEMBERS_ONLY)
    if form.is_valid() and (name_form is None or name_form.is_valid()):
        host = guests.player_for(request, name_form.cleaned_data["name"] if name_form else "")
        throttle.spend("new tables", host.pk)
        match = seating.create_table(
            host=host, terms=form.terms(), name=form.cleaned_data["name"], now=timezone.now()
        )
        return redirect("table", match.code)
    return render(request, "new_table.html", {"form": form, "name_form": name_form})


@require_POST
def play_the_computer(request: HttpRequest) -> HttpResponse:
    form = ComputerForm(request.POST)
    if not form.is_valid():
        raise Refusal("Choose from one to five opponents, and one of the levels on offer.")
    host = guests.player_for(request)
    throttle.spend("new tables", host.pk)
    request.session["computer"] = form.cleaned_data
    bots = [form.cleaned_data["level"]] * form.cleaned_data["opponents"]
    match = seating.create_table(
        host=host, terms=Terms(size=len(bots) + 1), bots=bots, now=timezone.now()
    )
    return redirect("table", match.code)
