"""A table's page, its poll, and the view that takes a seat."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from accounts import guests, sessions, site_url
from accounts.request_queues import queued
from games import access
from games.exceptions import NameTaken, Refusal
from games.forms.guest_name import GuestNameForm
from games.models import Departure, Status
from games.models.table import Table
from games.presenters.regions import regions_for, result_region
from games.presenters.terms import rules_in_brief
from games.presenters.waiting_room import invitation_summary
from games.selectors.deals import finished_deal
from games.selectors.invitations import untold_refusals
from games.selectors.table_rows import departure_of
from games.selectors.tables import get_table
from games.services import chat, seat_checks, seating
from games.views import outdated_pages
from games.views.decorators import TableRequest, table_view
from games.views.lobby import remember_game
from games.views.seeking import seeking_context
from games.views.spectators import arrival_of, remember_arrival


@queued(get="tables")
@require_safe
@ensure_csrf_cookie
@table_view
def table_page(visit: TableRequest) -> HttpResponse:
    if _was_declined(visit):
        return redirect("lobby")
    try:
        seat_checks.check_name(visit.table, _typed_name(visit, ""), visit.me)
    except NameTaken as refusal:
        return _page(visit, refusal=refusal)
    return _page(visit)


def _was_declined(visit: TableRequest) -> bool:
    """Says whether the table closed on a no to the viewer, which their lobby has yet to tell."""
    if visit.user_id is None or visit.table.status != Status.CANCELLED:
        return False
    return untold_refusals(visit.user_id).filter(match=visit.table.id).exists()


def _typed_name(visit: TableRequest, usual: str) -> str:
    return visit.request.POST.get("name", visit.request.GET.get("name", usual))[:100]


def _page(visit: TableRequest, *, refusal: Refusal | None = None) -> HttpResponse:
    request, table = visit.request, visit.table
    departure = _what_became_of_my_seat(visit)
    if departure and table.is_playing and not table.is_open_to(visit.user_id):
        shut_out = {"departure": departure, "code": table.code, "title": table.title}
        return render(request, "no_seat.html", shut_out, status=403)
    access.require_open(table, visit.user_id)
    name = visit.me.guest_name if visit.me else guests.usual_name(guests.current_user(request))
    regions = regions_for(table, visit.me, arrival_of(visit))
    invite = site_url.shareable_origin(request) + reverse("table", args=[table.code])
    context = {
        "code": table.code,
        "title": table.title,
        "game": table.game,
        "terms": table.terms,
        "in_brief": rules_in_brief(table.game, table.terms.rules),
        "region": {key.replace("-", "_"): mark_safe(html) for key, html in regions.items()},
        "name": _typed_name(visit, name),
        "refusal": refusal,
        "departure": departure,
        "is_waiting": table.is_waiting,
        "is_invited": visit.me is not None and visit.me.reserved,
        **seeking_context(visit),
        "summary": invitation_summary(table),
        "phrases": chat.PHRASES,
        "invite": invite,
        "invite_is_local": site_url.is_local(invite),
    }
    template = "lesson/page.html" if table.terms.lesson else "table/page.html"
    status = refusal.status if refusal and request.method == "POST" else 200
    response = render(request, template, context, status=status)
    remember_arrival(visit, response)
    # Compressed beside what an opponent typed, a hand could be guessed from the page's size.
    return response if table.live else gzip_page(lambda _: response)(request)


def _what_became_of_my_seat(visit: TableRequest) -> str:
    if visit.me:
        return ""
    if departure := departure_of(visit.table, visit.user_id):
        return "" if departure.reason == Departure.Reason.UNASKED else departure.reason
    return Departure.Reason.LEFT if visit.table.player_for(visit.user_id, even_if_left=True) else ""


def regions_response(table: Table, user_id: int | None, arrival: int | None = None) -> HttpResponse:
    access.require_open(table, user_id)
    table = table.translated()
    return HttpResponse("".join(regions_for(table, table.player_for(user_id), arrival).values()))


@require_safe
@table_view
def poll(visit: TableRequest) -> HttpResponse:
    """Sends the table if it has changed, for a page whose socket is blocked or missed a push."""
    if sessions.is_outdated(visit.request):
        return HttpResponse(status=204)
    access.require_open(visit.table, visit.user_id)
    asked = visit.request.GET
    if asked.get("revision") == str(visit.table.revision) and not outdated_pages.page_is_outdated(
        visit.request
    ):
        response = HttpResponse(status=204)
    else:
        response = regions_response(visit.table, visit.user_id, arrival_of(visit))
    remember_arrival(visit, response)
    response["Server-Time"] = round(visit.now.timestamp() * 1000)
    return response


@require_safe
@table_view
def deal_result(visit: TableRequest, number: int) -> HttpResponse:
    access.require_open(visit.table, visit.user_id)
    deal = finished_deal(visit.table, number)
    return HttpResponse(result_region(visit.table, deal, visit.me and visit.me.position))


@require_POST
@table_view
def join(visit: TableRequest) -> HttpResponse:
    try:
        _sit_down(visit)
    except Refusal as refusal:
        # Someone else may just have taken the seat.
        table = get_table(visit.table.code)
        if not table.is_open_to(visit.user_id):
            raise
        return _page(visit._replace(table=table.translated()), refusal=refusal)
    return redirect("table", visit.table.code)


def _sit_down(visit: TableRequest) -> None:
    request, table, me = visit.request, visit.table, visit.me
    user, name, seat = guests.current_user(request), "", visit.chosen_seat
    if user is None:
        # Checked before a guest is made, so that a refusal leaves nobody behind.
        seat_checks.check_can_join(table, guest_name="")
    if user is None or (user.is_guest and (me is None or me.reserved)):
        usual = me.guest_name if me else user and user.guest_name
        form = GuestNameForm({"name": request.POST.get("name", usual)})
        if not form.is_valid():
            raise Refusal(str(form.errors["name"][0]))
        name = form.cleaned_data["name"]
    if user is None:
        seat_checks.check_can_join(table, guest_name=name, seat=seat)
        user = guests.get_or_create_user(request, name)
    seating.join(code=table.code, user=user, guest_name=name, seat=seat, now=visit.now)
    guests.remember_name(user, name)
    remember_game(request, table.game.key)
