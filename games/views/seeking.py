"""Find an opponent, the news of who is about, and a match against a bot meanwhile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseStopPolling

from accounts import guests, private_site, throttle
from games.exceptions import NotAllowed, Refusal
from games.family import GAMES
from games.forms.new_table import ComputerForm, seats_with_bots
from games.models.terms import Terms
from games.presenters.seeking import who_is_about_in_words
from games.presenters.wording import join_names
from games.selectors.lobby import my_matches
from games.selectors.seeking import who_is_about
from games.services import seating, seeking
from games.services.changes import require_seat
from games.views.decorators import TableRequest, table_view
from games.views.lobby import last_choices, remember_game


@require_POST
def find_opponent(request: HttpRequest) -> HttpResponse:
    if private_site.shuts_out(request):
        raise NotAllowed(guests.CLOSED)
    form = ComputerForm({"game": request.POST.get("game", "")})
    if not form.is_valid():
        raise Refusal(_("Choose a game from those on offer."))
    user, game = guests.get_or_create_user(request), GAMES[form.cleaned_data["game"]]
    throttle.spend("new tables", user.pk)
    remember_game(request, game.key)
    code = request.session["sought"] = seeking.find_opponent(
        user=user, game=game, now=timezone.now()
    )
    return redirect("table", code)


def _is_seeking(visit: TableRequest) -> bool:
    was_found = visit.table.is_seek or visit.request.session.get("sought") == visit.table.code
    return visit.table.is_waiting and was_found


def seeking_context(visit: TableRequest) -> dict[str, Any]:
    """Returns what a table's page shows to someone who is still looking, here or meanwhile."""
    table, me = visit.table, visit.me
    if me and _is_seeking(visit):
        about = who_is_about(me.user_id, not me.is_guest, visit.now)
        can_join = table.game.key in about.games and table.people == [me]
        return {"about": who_is_about_in_words(about), "can_join": can_join}
    here, sought = visit.request.session.get("meanwhile", ("", ""))
    if (
        visit.user_id
        and here == table.code
        and my_matches(visit.user_id).filter(code=sought).exists()
    ):
        return {"sought": sought}
    return {}


@require_safe
@table_view
def about(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    context = seeking_context(visit)
    if "about" not in context:
        return HttpResponseStopPolling()
    return render(visit.request, "table/room/about.html", context)


@require_POST
@table_view
def meanwhile(visit: TableRequest) -> HttpResponse:
    """Starts a match against bots, whose page keeps the player present at this table."""
    require_seat(visit.table, visit.user_id)
    if not _is_seeking(visit):
        return redirect("table", visit.table.code)
    throttle.spend("new tables", visit.user_id)
    terms = Terms.usual(visit.table.game, size=seats_with_bots(visit.table.game, 0))
    bots = [last_choices(visit.request)["level"]] * (terms.size - 1)
    host = guests.get_or_create_user(visit.request)
    match = seating.create_table(host=host, terms=terms, bots=bots, now=visit.now)
    visit.request.session["meanwhile"] = match.code, visit.table.code
    return redirect("table", match.code)


@require_safe
@table_view
def found(visit: TableRequest) -> HttpResponse:
    """The bots' table polls this, until this one is full or has started, or the search is over."""
    table, me = visit.table, require_seat(visit.table, visit.user_id)
    if table.is_waiting and not table.is_full:
        return HttpResponse(status=204)
    others = [person.name for person in table.staying_without(me)]
    if not (others and (table.is_waiting or table.is_playing)):
        return HttpResponseStopPolling()
    context = {"code": table.code, "names": join_names(others)}
    return render(visit.request, "table/found.html", context, status=HTMX_STOP_POLLING)
