"""The list of members, and the views by which an organiser manages them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.access import ClubRequest, for_members
from clubs.models import MemberState
from clubs.presenters.club import heading_context
from clubs.selectors.members import member_in, people_of
from clubs.services import membership
from clubs.services.changes import require_organiser
from clubs.views.live import done


@require_safe
@for_members
def members(visit: ClubRequest) -> HttpResponse:
    people = people_of(visit.club, visit.now)
    removed = [person for person in people.values() if person.state == MemberState.REMOVED]
    context = heading_context(visit.me, people) | {"removed": removed}
    context["device_count"] = sum(not person.no_device for person in context["members"])
    return render(visit.request, "clubs/members.html", context)


def _back_to_the_list(visit: ClubRequest) -> HttpResponse:
    return done(visit.request, reverse("club_members", args=[visit.club.code]))


@require_POST
@for_members
def admit(visit: ClubRequest, number: int) -> HttpResponse:
    membership.admit(by=visit.me, member_id=number, now=visit.now)
    return _back_to_the_list(visit)


@require_POST
@for_members
def let_back(visit: ClubRequest, number: int) -> HttpResponse:
    if not membership.let_back(by=visit.me, member_id=number).no_device:
        told = _("They can join again. Send them the club’s present link.")
        messages.success(visit.request, told)
    return _back_to_the_list(visit)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def promote(visit: ClubRequest, number: int) -> HttpResponse:
    if visit.request.method != "POST":
        return _ask_first(visit, number, "clubs/promote.html")
    membership.promote(by=visit.me, member_id=number)
    return _back_to_the_list(visit)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def remove(visit: ClubRequest, number: int) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return _ask_first(visit, number, "clubs/remove.html")
    club = membership.remove(by=visit.me, member_id=number, now=visit.now)
    if club.code != visit.code:
        messages.success(request, _("They are removed, and the club has a new link and code."))
    return redirect("club_members", club.code)


def _ask_first(visit: ClubRequest, member_id: int, template: str) -> HttpResponse:
    require_organiser(visit.me)
    member = member_in(visit.club, member_id)
    context = {"club": visit.club, "member": member, "renews": membership.removal_renews(member)}
    return render(visit.request, template, context)
