"""Views that make a link to a member's record, and open one."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts import guests, identity, site_url
from accounts.models import User
from accounts.views.guest_question import GuestQuestionView, answer_in
from clubs.access import ClubRequest, for_organisers
from clubs.selectors.members import live_links
from clubs.services import record_links
from games.exceptions import Conflict


@require_safe
@ensure_csrf_cookie
@for_organisers
def record_page(visit: ClubRequest, number: int) -> HttpResponse:
    member = record_links.linkable_member(visit.me, number)
    has_link = live_links(visit.now).filter(member=member).exists()
    context = {"club": visit.club, "member": member, "has_link": has_link}
    return render(visit.request, "clubs/record/page.html", context)


@require_POST
@for_organisers
def make(visit: ClubRequest, number: int) -> HttpResponse:
    token = record_links.make(by=visit.me, member_id=number, now=visit.now)
    link = site_url.shareable_origin(visit.request) + reverse("claim_record", args=[token])
    context = {"club": visit.club, "member_id": number, "link": link}
    context["is_local"] = site_url.is_local(link)
    return render(visit.request, "clubs/record/link.html", context)


@require_POST
@for_organisers
def cancel(visit: ClubRequest, number: int) -> HttpResponse:
    record_links.cancel(by=visit.me, member_id=number)
    messages.success(visit.request, _("No link to their record works now."))
    return redirect("member_record", visit.club.code, number)


class ClaimRecord(GuestQuestionView):
    """Gives a record to this browser. It takes a POST, since chat apps open links."""

    form_class = Form
    template_name = "clubs/record/claim.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.link = record_links.link_with(kwargs["token"], timezone.now())
        member, here = self.link.member, guests.current_user(request)
        if here == self.link.guest:
            return redirect(member.club)
        if here:
            record_links.check_is_not_maker(self.link, here)
        self.extra_context = {"member": member, "club": member.club}
        return super().dispatch(request, *args, **kwargs)

    def needs_answer(self, guest: User) -> bool:
        return True

    def get_form(self, form_class: Any = None) -> Any:
        """Names both, or a guest could say “that is me” of themselves and take another's record."""
        form = super().get_form(form_class)
        if guest := self.guest_in_question():
            names = {"guest": guests.display_name(guest), "member": self.link.member.name}
            question = form.fields["was_me"]
            label = _("%(guest)s is a guest on this device. Is that the same person as %(member)s?")
            question.label = label % names
            question.choices = [("yes", _("The same person")), ("no", _("No, someone else"))]
        return form

    def form_valid(self, form: Form) -> HttpResponse:
        request, member = self.request, self.link.member
        here, response = guests.current_user(request), redirect(member.club)
        if here and not here.is_guest and not answer_in(request):
            raise Conflict(_("This browser is logged in to an account. Log out here first."))
        with transaction.atomic():
            if here and answer_in(request):
                user = here
            else:
                user = guests.new_guest(request, member.guest_name, limit="guests joining clubs")
            record_links.use(token=self.kwargs["token"], user=user, now=timezone.now())
        if user != here:
            identity.log_in_as(request, response, user, was_me=False)
        messages.success(request, _("Your record in this club is now on this device."))
        return response
