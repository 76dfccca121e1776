"""The lobby, its lists of tables, and the views that create a table."""

from collections.abc import Callable
from datetime import datetime
from hashlib import sha256
from typing import Any, cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import guests, private_site, throttle
from games import access, signals
from games.engine.bots import LEVELS
from games.engine.record import DEFAULT_GAME
from games.exceptions import NoSuchTable, Refusal
from games.family import GAMES
from games.forms.guest_name import GuestNameForm
from games.forms.new_table import ComputerForm, NewTableForm, seats_with_bots
from games.models import Match, codes
from games.models.table import Table
from games.models.terms import Terms
from games.presenters.groups import again_rows
from games.presenters.invitations import kept_seat_rows, refusal_rows
from games.presenters.lobby import against_the_computer, row_for
from games.presenters.seeking import who_is_about_in_words
from games.selectors.levels import NextLevel, next_level
from games.selectors.lobby import moved_from, my_matches, open_matches
from games.selectors.seeking import who_is_about
from games.selectors.tables import tables_among
from games.services import seat_checks, seating
from games.views import outdated_pages
from games.views.turns import first_in_lobby

TABLES_ON_A_PAGE = 30


@gzip_page
@require_safe
def lobby(request: HttpRequest, *, code_error: str = "") -> HttpResponse:
    computer = last_choices(request)
    sizes = {game: seats_with_bots(game, computer["opponents"]) for game in GAMES.values()}
    context = _lists(request) | {
        "computer": computer,
        "games": [
            (game, against_the_computer(game, seats, computer["level"]))
            for game, seats in sizes.items()
        ],
        "computer_form": ComputerForm(initial=computer),
        "code_error": code_error,
        "next_level": _next_level(request.user.pk, computer),
    }
    return render(request, "lobby.html", context, status=404 if code_error else 200)


def _next_level(user_id: int | None, computer: dict[str, Any]) -> NextLevel | None:
    """The offer stands until they choose that level, or a higher one."""
    offer = next_level(user_id, computer["game"]) if user_id else None
    return offer if offer and LEVELS.index(computer["level"]) < LEVELS.index(offer.level) else None


def last_choices(request: HttpRequest) -> dict[str, Any]:
    usual = {"game": DEFAULT_GAME, "level": "easy", "opponents": 0}
    choices = usual | dict(request.session.get("computer", {}))
    return choices | ({"game": asked} if (asked := request.GET.get("game")) in GAMES else {})


def last_table(request: HttpRequest) -> dict[str, Any]:
    """Returns the visitor's last game and rules, and any in the address, to fill a form with."""
    last = {"game": last_choices(request)["game"], "rules": request.session.get("rules", {})}
    return last | {"asked": request.GET.dict()}


def remember_game(request: HttpRequest, game: str) -> None:
    """Stores the game, for the lobby to offer first next time."""
    if (choices := last_choices(request))["game"] != game:
        request.session["computer"] = choices | {"game": game}


@require_safe
def lobby_lists(request: HttpRequest) -> HttpResponse:
    # A log-in in another tab, or on a guest's other device, changes the whole page.
    viewer = str(request.user.pk or 0)
    if outdated_pages.page_is_outdated(request) or request.GET.get("viewer", viewer) != viewer:
        return HttpResponseClientRefresh()
    lists = _lists(request)
    if request.GET.get("seen") == lists["digest"]:
        return HttpResponse(status=204)
    return render(request, "lobby_lists.html", lists | {"is_update": True})


def _lists(request: HttpRequest) -> dict[str, Any]:
    user, now = guests.current_user(request), timezone.now()
    lists = _my_lists(user.pk, now) if user else {}
    if private_site.shuts_out(request):
        lists |= {"is_shut_out": True}
    else:
        tables, count = _first_page(open_matches(request.user.pk, now))
        about = who_is_about(request.user.pk, user is not None and not user.is_guest, now)
        rows = [row_for(table, request.user.pk) for table in tables]
        lists |= {"open": rows, "open_count": count, "about": who_is_about_in_words(about)}
    for _receiver, more in signals.lobby_listing.send(Match, request=request):
        lists |= cast(dict[str, Any], more)
    return lists | {"digest": sha256(repr(lists).encode()).hexdigest()[:16]}


def _my_lists(user_id: int, now: datetime) -> dict[str, Any]:
    tables, count = _first_page(my_matches(user_id))
    # Rows that jump about at every move would be hard to tap.
    tables.sort(key=lambda table: -table.id)
    mine = [row_for(table, user_id) for table in tables]
    kept = {t.id: t for t in tables if (me := t.player_for(user_id)) and me.reserved}
    waiting = [row for row in mine if row.badge and row.id not in kept]
    again = again_rows(user_id, tables, now)
    # A group shows once: by its table if that waits on me, and else by Play again.
    calling = {*kept, *(row.id for row in waiting)}
    lapsed = {row.rematch_id for row in again if not row.is_under_way}
    return {
        "mine": mine,
        "my_count": count,
        "moved": [(t.code, t.translated().title) for t in tables_among(moved_from(user_id, now))],
        "waiting_on_me": first_in_lobby(user_id, waiting, now),
        "kept_seats": kept_seat_rows(user_id, [t for t in kept.values() if t.id not in lapsed]),
        "refusals": refusal_rows(user_id),
        "again": [row for row in again if not (row.is_under_way and row.rematch_id in calling)],
    }


def _first_page(matches: QuerySet[Match]) -> tuple[list[Table], int]:
    """Returns the first page of tables, and how many there are."""
    tables = tables_among(matches[:TABLES_ON_A_PAGE])
    return tables, matches.count() if len(tables) == TABLES_ON_A_PAGE else len(tables)


@require_safe
def all_open_tables(request: HttpRequest) -> HttpResponse:
    return _page_of(request, _("Open tables"), open_matches(request.user.pk, timezone.now()))


@require_safe
@login_required
def all_my_tables(request: HttpRequest) -> HttpResponse:
    return _page_of(request, _("My tables"), my_matches(guests.get_or_create_user(request).pk))


def _page_of(request: HttpRequest, heading: str, matches: QuerySet[Match]) -> HttpResponse:
    page = Paginator(matches, TABLES_ON_A_PAGE).get_page(request.GET.get("page"))
    tables = tables_among(matches[max(page.start_index() - 1, 0) : page.end_index()])
    rows = [row_for(table, request.user.pk) for table in tables]
    return render(request, "tables.html", {"heading": heading, "page": page, "rows": rows})


@require_safe
def find_by_code(request: HttpRequest) -> HttpResponse:
    code = codes.read_code(request.GET.get("code", ""))
    try:
        access.find_table(code, request.user.pk, throttle.address_of(request))
    except NoSuchTable as refusal:
        return lobby(request, code_error=str(refusal))
    return redirect("table", code)


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, *, then: Callable[[Match], None] | None = None) -> HttpResponse:
    user = guests.current_user(request)
    if user is None and not settings.RUMMY_SIGNUP:
        return redirect_to_login(request.path)
    posted = request.POST if request.method == "POST" else None
    form = NewTableForm(posted, initial=last_table(request) if posted is None else {})
    name_form = None
    if user is None or user.is_guest:
        usual = guests.usual_name(user)
        typed = None if posted is None else {"guest-name": posted.get("guest-name", usual)}
        name_form = GuestNameForm(typed, prefix="guest", initial={"name": usual}, label_suffix="")
    if form.is_valid() and form.terms().rated and (user is None or user.is_guest):
        form.add_error("rated", seat_checks.MEMBERS_ONLY)
    if form.is_valid() and (name_form is None or name_form.is_valid()):
        guest_name = name_form.cleaned_data["name"] if name_form else ""
        host = guests.get_or_create_user(request, guest_name)
        throttle.spend("new tables", host.pk)
        match = seating.create_table(
            host=host,
            terms=form.terms(),
            name=form.cleaned_data["name"],
            guest_name=guest_name,
            now=timezone.now(),
        )
        if then:
            then(match)
        guests.remember_name(host, guest_name)
        remember_game(request, match.game)
        request.session["rules"] = last_table(request)["rules"] | {match.game: match.rules}
        return redirect("table", match.code)
    return render(request, "new_table.html", {"form": form, "name_form": name_form})


@require_POST
def play_the_computer(request: HttpRequest) -> HttpResponse:
    form = ComputerForm(request.POST)
    if not form.is_valid():
        raise Refusal(_("Choose a game and a level from those on offer, and one to five bots."))
    host = guests.get_or_create_user(request)
    throttle.spend("new tables", host.pk)
    request.session["computer"] = form.cleaned_data
    game = GAMES[form.cleaned_data["game"]]
    terms = Terms.usual(game, size=seats_with_bots(game, form.cleaned_data["opponents"]))
    bots = [form.cleaned_data["level"]] * (terms.size - 1)
    match = seating.create_table(host=host, terms=terms, bots=bots, now=timezone.now())
    return redirect("table", match.code)
