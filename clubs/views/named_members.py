"""Views that add a member by name, and rename one."""

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import throttle
from clubs.access import ClubRequest, for_organisers
from clubs.services import named_members
from clubs.views import live
from games.exceptions import Refusal
from games.forms.guest_name import GuestNameForm


def _posted_name(visit: ClubRequest) -> str:
    form = GuestNameForm(visit.request.POST)
    if form.has_error("name", "required"):
        raise Refusal(_("Type their name."))
    if not form.is_valid():
        raise Refusal(str(form.errors["name"][0]))
    return str(form.cleaned_data["name"])


def name_to_add(visit: ClubRequest) -> str:
    name = _posted_name(visit)
    throttle.spend("guests joining clubs", throttle.address_of(visit.request))
    return name


@require_POST
@for_organisers
def add(visit: ClubRequest) -> HttpResponse:
    member = named_members.add(by=visit.me, name=name_to_add(visit), now=visit.now)
    messages.success(visit.request, _("%(name)s is now a member.") % {"name": member.name})
    return live.done(visit.request, reverse("club_members", args=[visit.club.code]))


@require_POST
@for_organisers
def rename(visit: ClubRequest, number: int) -> HttpResponse:
    named_members.rename(by=visit.me, member_id=number, name=_posted_name(visit), now=visit.now)
    messages.success(visit.request, _("Their name is changed."))
    return live.done(visit.request, reverse("member_record", args=[visit.club.code, number]))
