"""Views that start a pad, change its names, terms or dealer, end it and delete it."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts import guests, throttle
from games.access import read_number
from games.exceptions import Conflict
from games.views.lobby import last_table, remember_game
from pads.access import sheet_to_change, sheet_to_follow
from pads.forms.new_pad import PadForm, initial_from
from pads.services import matches, opening


@require_http_methods(["GET", "HEAD", "POST"])
def new_pad(request: HttpRequest) -> HttpResponse:
    """With `like`, the code of another pad, the form starts from its names and terms."""
    if guests.current_user(request) is None and not settings.RUMMY_SIGNUP:
        return redirect_to_login(request.path)
    if request.method == "POST":
        form = PadForm(request.POST)
    elif like := request.GET.get("like"):
        form = PadForm(initial=initial_from(sheet_to_follow(request, like).pad))
    else:
        form = PadForm(initial=last_table(request))
    if not form.is_valid():
        return render(request, "pads/new.html", {"form": form})
    keeper = guests.get_or_create_user(request)
    throttle.spend("new tables", keeper.pk)
    pad = opening.start(keeper=keeper, terms=form.terms(), names=form.names(), now=timezone.now())
    remember_game(request, pad.game)
    request.session["rules"] = last_table(request)["rules"] | {pad.game: pad.rules}
    return redirect(pad)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, code: str) -> HttpResponse:
    pad = sheet_to_change(request, code).pad
    matches.require_keeper(pad, request.user.pk)
    if request.method == "POST":
        form = PadForm(request.POST.dict() | {"game": pad.game})
    else:
        form = PadForm(initial=initial_from(pad) | {"asked": request.GET.dict()})
    if form.is_valid():
        try:
            matches.edit(
                code=code,
                user_id=request.user.pk,
                terms=form.terms(),
                names=form.names(),
                now=timezone.now(),
            )
            return redirect(pad)
        except Conflict as refusal:
            form.add_error("seats", str(refusal))
    return render(request, "pads/new.html", {"form": form, "pad": pad})


@require_POST
def set_dealer(request: HttpRequest, code: str) -> HttpResponse:
    seat = read_number(request.POST.get("seat"), "seat")
    matches.set_dealer(code=code, user_id=request.user.pk, seat=seat, now=timezone.now())
    return redirect("pad", code)


@require_POST
def stop(request: HttpRequest, code: str) -> HttpResponse:
    matches.stop(code=code, user_id=request.user.pk, now=timezone.now())
    return redirect("pad", code)


@require_POST
def carry_on(request: HttpRequest, code: str) -> HttpResponse:
    matches.carry_on(code=code, user_id=request.user.pk, now=timezone.now())
    return redirect("pad", code)


@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    matches.delete(code=code, user_id=request.user.pk)
    messages.info(request, _("The score pad is deleted."))
    return redirect("my_pads")
