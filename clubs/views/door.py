"""The views of a night's door."""

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from clubs import limits
from clubs.access import ClubRequest, for_organisers
from clubs.presenters.door import door_context
from clubs.selectors.nights import night_of
from clubs.services import door
from clubs.views import live
from clubs.views.named_members import name_to_add
from clubs.views.running import is_ticked, page_or_news, posted_number, to_the_night
from games.access import read_number


@require_safe
@ensure_csrf_cookie
@for_organisers
def door_page(visit: ClubRequest, number: int) -> HttpResponse:
    night = night_of(visit.club, number)
    if night.closed:
        return to_the_night(visit, night)
    return page_or_news(visit, night, "door", door_context(night, visit.now))


def _done(visit: ClubRequest, number: int) -> HttpResponse:
    return live.done(visit.request, reverse("door", args=[visit.club.code, number]))


@require_POST
@for_organisers
def tick(visit: ClubRequest, number: int) -> HttpResponse:
    change = door.tick_in if is_ticked(visit, "here") else door.untick
    change(by=visit.me, number=number, member_id=posted_number(visit, "member"))
    return _done(visit, number)


@require_POST
@for_organisers
def add(visit: ClubRequest, number: int) -> HttpResponse:
    door.add_and_tick_in(by=visit.me, number=number, name=name_to_add(visit), now=visit.now)
    return _done(visit, number)


@require_POST
@for_organisers
def device(visit: ClubRequest, number: int) -> HttpResponse:
    member_id, no_device = posted_number(visit, "member"), is_ticked(visit, "no_device")
    door.note_device(by=visit.me, number=number, member_id=member_id, no_device=no_device)
    return _done(visit, number)


@require_POST
@for_organisers
def leave_out(visit: ClubRequest, number: int) -> HttpResponse:
    listed = visit.request.POST.get("members", "").split()[: limits.MOST_MEMBERS]
    member_ids = [read_number(each, "members") for each in listed]
    door.leave_out_unticked(by=visit.me, number=number, member_ids=member_ids)
    return _done(visit, number)
