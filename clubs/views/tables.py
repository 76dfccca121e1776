"""Views for members' own tables, invitations to them, and the way to a night's next table."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseStopPolling

from accounts import guests, throttle
from accounts.request_queues import queued
from clubs.access import ClubRequest, for_members
from clubs.presenters.invitations import answers
from clubs.selectors.nights import night_and_member, table_in_play_for
from clubs.selectors.results import sat_at_a_void_table
from clubs.services import membership, tables
from clubs.views.live import done
from games.access import find_table, read_number
from games.exceptions import NameTaken
from games.views import lobby
from games.views.decorators import TableRequest, go_to, table_view


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def new_table(visit: ClubRequest) -> HttpResponse:
    return lobby.new_table(
        visit.request, then=lambda match: tables.list_table(by=visit.me, code=match.code)
    )


@require_POST
@for_members
def invite(visit: ClubRequest) -> HttpResponse:
    request, user = visit.request, guests.get_or_create_user(visit.request)
    table = find_table(request.POST.get("table", ""), user.pk, throttle.address_of(request))
    member_id = read_number(request.POST.get("member"), "member")
    tables.invite(user=user, by=visit.me, member_id=member_id, code=table.code)
    return done(request, reverse("table", args=[table.code]))


@require_safe
@table_view
def invited(visit: TableRequest) -> HttpResponse:
    if visit.user_id is None or visit.me is None or not visit.table.is_waiting:
        return HttpResponseStopPolling()
    context = {"code": visit.table.code, **answers(visit.table, visit.user_id)}
    if context["seen"] == visit.request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(visit.request, "clubs/parts/answers.html", context)


@require_POST
@login_required
def accept(request: HttpRequest, number: int) -> HttpResponse:
    user = guests.get_or_create_user(request)
    try:
        code = tables.accept(user=user, invitation_id=number, now=timezone.now())
        path = reverse("table", args=[code])
    except NameTaken as refusal:
        path = refusal.page
    return go_to(request, path)


@require_POST
@login_required
def decline(request: HttpRequest, number: int) -> HttpResponse:
    tables.decline(user=guests.get_or_create_user(request), invitation_id=number)
    return done(request, reverse("lobby"))


@queued(get="clubs")
@require_safe
def next_table(request: HttpRequest, number: int) -> HttpResponse:
    """A night's finished table polls this, until its player has another or can have none."""
    found = night_and_member(number, request.user.pk)
    if found is None:
        return HttpResponseStopPolling()
    night, me = found
    membership.note_visit(member=me, now=timezone.now())
    has_moved_on = request.GET.get("after") != str(night.round)
    if has_moved_on and (table := table_in_play_for(me)):
        context = {"table": table, "was_void": sat_at_a_void_table(me, night, table.round - 1)}
        return render(request, "clubs/parts/next_table.html", context, status=HTMX_STOP_POLLING)
    return HttpResponseStopPolling() if night.closed else HttpResponse(status=204)
