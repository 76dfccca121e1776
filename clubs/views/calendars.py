"""Views that put a night, or all of a club's nights, into a member's calendar."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import languages, site_url
from clubs.access import ClubRequest, for_members
from clubs.presenters.calendar import CALENDAR, calendar_file, subscription
from clubs.selectors.nights import night_of
from clubs.selectors.schedule import calendar_nights, calendar_reader, calendar_token
from clubs.services import clubs
from games.exceptions import Missing
from games.views.downloads import download


@require_safe
@for_members
def night_file(visit: ClubRequest, number: int) -> HttpResponse:
    night, origin = night_of(visit.club, number), site_url.shareable_origin(visit.request)
    return download(calendar_file(night, origin, visit.now), CALENDAR, "club-night.ics")


def subscription_context(visit: ClubRequest) -> dict[str, Any]:
    link = site_url.shareable_origin(visit.request)
    link += reverse("club_calendar", args=[calendar_token(visit.me)])
    return {
        "calendar_link": link,
        "subscribe_link": "webcal:" + link.partition(":")[2],
        "link_is_local": site_url.is_local(link),
    }


@require_safe
def club_calendar(request: HttpRequest, token: str) -> HttpResponse:
    member, now = calendar_reader(token), timezone.now()
    if member is None or member.user is None:
        raise Missing(_("This calendar link no longer works. Members find theirs under Nights."))
    nights, origin = calendar_nights(member, now), site_url.shareable_origin(request)
    with translation.override(languages.supported_language(member.user.language)):
        return HttpResponse(subscription(member.club, nights, origin, now), CALENDAR)


@require_POST
@for_members
def renew_link(visit: ClubRequest) -> HttpResponse:
    clubs.renew_calendar_link(by=visit.me)
    messages.success(visit.request, _("You have a new calendar link. The old one has stopped."))
    return redirect("club_nights", visit.club.code)
