"""Views that move a guest's seats to another browser, and back."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import device_links, guests, identity, site_url
from accounts.models import User
from accounts.views.guest_question import GuestQuestionView, answer_in
from games.exceptions import Conflict, NotAllowed, SpentLink
from games.models import codes
from games.services import seat_links
from games.views.decorators import TableRequest, table_view


def _own_link(request: HttpRequest, guest: User, code: str = "") -> dict[str, object]:
    path = reverse("new_device", args=[device_links.token_for(guest)])
    link = site_url.shareable_origin(request) + path + (f"?table={code}" if code else "")
    return {"link": link, "is_own": True, "is_local": site_url.is_local(link)}


@require_safe
@login_required
def move_device(request: HttpRequest) -> HttpResponse:
    user = guests.get_or_create_user(request)
    if not user.is_guest:
        raise Conflict(_("You have an account, so just log in on the other device."))
    return render(request, "move_device.html", _own_link(request, user))


class NewDevice(GuestQuestionView):
    """Logs a guest in by their own link. It takes a POST, since chat apps open links."""

    form_class = Form
    template_name = "new_device.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        guest, here = device_links.guest_with(kwargs["token"]), guests.current_user(request)
        if guest is None:
            raise SpentLink(
                _("That link has been used, or is over three days old. Make a new one.")
            )
        if here and not here.is_guest:
            raise Conflict(
                _(
                    "This browser is logged in to an account. To bring your games to that account, "
                    "log in to it on the device that made this link. Otherwise, log out here first."
                )
            )
        self.guest, self.extra_context = guest, {"guest": guest}
        return super().dispatch(request, *args, **kwargs)

    def guest_in_question(self) -> User | None:
        here = super().guest_in_question()
        return None if here == self.guest else here

    def form_valid(self, form: Form) -> HttpResponse:
        code = codes.read_code(self.request.GET.get("table", ""))[: codes.LENGTH]
        response = redirect("table", code) if code else redirect("lobby")
        identity.log_in_as(self.request, response, self.guest, was_me=answer_in(self.request))
        return response


@require_POST
@table_view
def make_link(visit: TableRequest, seat_id: int) -> HttpResponse:
    request, me, code = visit.request, visit.me, visit.table.code
    if me and me.is_guest and me.seat_id == seat_id:
        context = _own_link(request, guests.get_or_create_user(request), code)
    else:
        token = seat_links.make_link(seat_id=seat_id, **visit.service_args)
        link = site_url.shareable_origin(request) + reverse("reclaim_seat", args=[code, token])
        context = {"link": link, "is_local": site_url.is_local(link)}
    return render(request, "parts/seat_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view
def reclaim_seat(visit: TableRequest, token: str) -> HttpResponse:
    request, table = visit.request, visit.table
    player, is_limited = seat_links.linked_player(table, token)
    if visit.me not in (None, player):
        raise Conflict(_("You already have a seat here. Send that link to the guest it is for."))
    if request.method != "POST":
        context = {"player": player, "title": table.translated().title, "is_limited": is_limited}
        return render(request, "reclaim.html", context)
    user = guests.get_or_create_user(request, player.guest_name)
    seat_links.use_link(code=table.code, token=token, user=user, now=visit.now)
    return redirect("table", table.code)


@require_POST
@table_view
def restore_seat(visit: TableRequest) -> HttpResponse:
    user = guests.current_user(visit.request)
    if user is None:
        raise NotAllowed(_("Only the browser that held a seat can take it back."))
    if visit.me is None:
        seat_links.restore_seat(code=visit.table.code, user=user, now=visit.now)
    return redirect("table", visit.table.code)
