"""Views that list a club's nights, plan one, and change it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import throttle
from clubs.access import ClubRequest, for_members, for_organisers
from clubs.forms import EditNightForm, NightForm
from clubs.forms.merging import has_clash
from clubs.forms.nights import as_initial, game_fields, other_terms
from clubs.models import Night
from clubs.presenters.club import heading_context
from clubs.presenters.schedule import schedule_context
from clubs.selectors.members import people_of
from clubs.selectors.nights import night_of
from clubs.services import night_news, planning
from clubs.services.changes import as_organiser
from clubs.views import live
from clubs.views.calendars import subscription_context
from games.access import read_number
from games.exceptions import Conflict
from games.views.lobby import last_table


@require_safe
@ensure_csrf_cookie
@for_members
def nights_page(visit: ClubRequest) -> HttpResponse:
    context = heading_context(visit.me, people_of(visit.club, visit.now))
    context |= schedule_context(visit.me, visit.now) | subscription_context(visit)
    return render(visit.request, "clubs/nights.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def new_night(visit: ClubRequest) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return _show(visit, NightForm(initial=_as_last_time(visit)))
    form = NightForm(request.POST)
    if not form.is_valid():
        return _show(visit, form)
    throttle.spend("changes to clubs", visit.me.user_id)
    try:
        return redirect(planning.create(by=visit.me, plan=form.plan(), now=visit.now))
    except Conflict as refusal:
        return _show(visit, form, refusal=refusal)


def _as_last_time(visit: ClubRequest) -> dict[str, object]:
    """Fills in the terms of the club's last night, and the rules of its last at the chosen game."""
    asked, latest = visit.request.GET.dict(), visit.club.nights.order_by("-number")
    fields = {}
    if last := latest.first():
        same_game = latest.filter(game=asked.get("game", last.game)).first()
        fields = other_terms(last) | (game_fields(same_game) if same_game else {})
    return last_table(visit.request) | as_initial(fields | asked)


def _show(
    visit: ClubRequest, form: NightForm, night: Night | None = None, refusal: Conflict | None = None
) -> HttpResponse:
    """Shows the form with all that was typed, and with any refusal at its top."""
    context = {"club": visit.club, "form": form, "night": night, "refusal": refusal}
    status = Conflict.status if refusal or has_clash(form) else 200
    return render(visit.request, "clubs/night_form.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def edit_night(visit: ClubRequest, number: int) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        night = night_of(visit.club, number)
        planning.require_changeable(night)
        return _show(visit, EditNightForm(night, request.GET.dict(), is_posted=False), night)

    try:
        # Under the lock, so that nobody else saves between the merge and the change.
        with as_organiser(visit.me) as club:
            night = night_of(club, number)
            form = EditNightForm(night, request.POST.dict(), is_posted=True)
            planning.require_changeable(night)
            if form.is_valid():
                return _save(visit, night, form)
    except Conflict as refusal:
        return _show(visit, form, night, refusal)
    return _show(visit, form, night)


def _save(visit: ClubRequest, night: Night, form: EditNightForm) -> HttpResponse:
    throttle.spend("changes to clubs", visit.me.user_id)
    news = planning.edit(
        by=visit.me,
        number=night.number,
        plan=form.plan(),
        and_later=form.is_for_the_rest,
        now=visit.now,
    )
    told = _("The night is saved, and anyone who is coming is told.")
    messages.success(visit.request, told if news else _("The night is saved."))
    return redirect(night)


@require_POST
@for_organisers
def put_back_on(visit: ClubRequest, number: int) -> HttpResponse:
    throttle.spend("changes to clubs", visit.me.user_id)
    planning.put_back_on(by=visit.me, number=number, now=visit.now)
    return live.done(visit.request, reverse("night", args=[visit.club.code, number]))


@require_POST
@for_members
def mark_read(visit: ClubRequest, number: int) -> HttpResponse:
    sequence = read_number(visit.request.POST.get("version"), "version")
    night_news.mark_read(by=visit.me, number=number, sequence=sequence)
    return live.done(visit.request, reverse("lobby"))
