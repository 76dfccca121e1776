"""Looking at a table, and sitting down."""

from typing import Any

import segno
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import address, guests
from games import access, builds
from games.forms import GuestNameForm
from games.presenters.regions import regions_for, result_region
from games.refusals import Conflict, Refusal
from games.selectors.deals import finished_deal
from games.selectors.tables import get_table
from games.services import seat_links, seating
from games.table import Table
from games.views.visit import Visit, table_view

CHAT_PHRASES = ("Hello!", "Nice!", "Oops!", "Good game")


@require_safe
@ensure_csrf_cookie
@table_view
def table_page(visit: Visit) -> HttpResponse:
    return _page(visit)


def _page(visit: Visit, *, refusal: Refusal | None = None) -> HttpResponse:
    request, table = visit.request, visit.table
    access.require_open(table, visit.user_id)
    user = guests.visitor(request)
    name = user.guest_name if user and user.guest_name != guests.UNNAMED else ""
    regions = regions_for(table, visit.me)
    invite = address.shareable_origin(request) + reverse("table", args=[table.code])
    context: dict[str, Any] = {
        "code": table.code,
        "title": table.title,
        "rated": table.terms.rated,
        "region": {key.replace("-", "_"): mark_safe(html) for key, html in regions.items()},
        "name": request.POST.get("name", name)[:100],
        "refusal": refusal,
        "phrases": CHAT_PHRASES,
        "invite": invite,
        "invite_is_local": address.is_local(invite),
    }
    if table.is_waiting:
        qr_code = segno.make_qr(invite).svg_inline(omitsize=True, border=2, title="QR code")
        context["qr_code"] = mark_safe(qr_code)
    return render(request, "table/page.html", context, status=refusal.status if refusal else 200)


def regions_response(table: Table, user_id: int | None) -> HttpResponse:
    access.require_open(table, user_id)
    return HttpResponse("".join(regions_for(table, table.player_for(user_id)).values()))


@require_safe
@table_view
def poll(visit: Visit) -> HttpResponse:
    """Covers lost pushes and blocked sockets."""
    access.require_open(visit.table, visit.user_id)
    asked = visit.request.GET
    if asked.get("revision") == str(visit.table.revision) and not builds.is_outdated(visit.request):
        response = HttpResponse(status=204)
    else:
        response = regions_response(visit.table, visit.user_id)
        if "build" not in asked:
            response.content = builds.RELOAD_OLD_PAGE.encode() + response.content
    response["Server-Time"] = round(visit.now.timestamp() * 1000)
    return response


@require_safe
@table_view
def deal_result(visit: Visit, number: int) -> HttpResponse:
    access.require_open(visit.table, visit.user_id)
    deal = finished_deal(visit.table, number)
    return HttpResponse(result_region(visit.table, deal, visit.me and visit.me.position))


@require_POST
@table_view
def join(visit: Visit) -> HttpResponse:
    try:
        _sit_down(visit)
    except Refusal as refusal:
        # Someone else may just have taken the last seat.
        table = get_table(visit.table.code)
        if not table.is_open_to(visit.user_id):
            raise
        return _page(visit._replace(table=table), refusal=refusal)
    return redirect("table", visit.table.code)


def _sit_down(visit: Visit) -> None:
    user, name = guests.visitor(visit.request), ""
    if visit.me is None and (user is None or user.is_guest):
        # Checked before a guest is made, so that a refusal leaves nobody behind.
        seating.check_can_join(visit.table, guest_name="")
        form = GuestNameForm({"name": visit.request.POST.get("name", user and user.guest_name)})
        if not form.is_valid():
            raise Refusal(str(form.errors["name"][0]))
        name = form.cleaned_data["name"]
        seating.check_can_join(visit.table, guest_name=name)
    seating.join(code=visit.table.code, user=guests.player_for(visit.request, name), now=visit.now)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view
def reclaim_seat(visit: Visit, token: str) -> HttpResponse:
    """Only a POST uses the link, since chat apps open links to draw their previews."""
    request, table = visit.request, visit.table
    player = seat_links.linked_player(table, token)
    if visit.me not in (None, player):
        raise Conflict("You already have a seat here. Send that link to the guest it is for.")
    if request.method != "POST":
        return render(request, "reclaim.html", {"player": player, "title": table.title})
    user = guests.player_for(request, player.name)
    seat_links.use_link(code=table.code, token=token, user=user, now=visit.now)
    return redirect("table", table.code)
