"""Views that log in, by name or by email address, and log out."""

from functools import cached_property
from typing import Any

from django.contrib.auth import forms as auth_forms
from django.contrib.auth import views as auth_views
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import View
from django.views.decorators.http import require_POST

from accounts import guest_cookies, guests, identity, throttle
from accounts.forms import LONGEST_ADDRESS, MOST_AT_AN_ADDRESS, LogInForm
from accounts.models import User
from accounts.text import name_key, tidy_name
from accounts.views.guest_question import GuestQuestionView, answer_in
from accounts.views.password_limits import PasswordLimitView


class LogIn(PasswordLimitView, GuestQuestionView, auth_views.LoginView):
    form_class = LogInForm
    template_name = "accounts/login.html"

    @property
    def typed(self) -> str:
        return tidy_name(self.request.POST.get("username", "")[:LONGEST_ADDRESS])

    @cached_property
    def at_address(self) -> list[User]:
        """Finds the accounts with the typed address. Several may share one, as none is verified."""
        if "@" not in self.typed:
            return []
        accounts = User.objects.filter(email__iexact=self.typed, guest_name="").order_by("pk")
        return list(accounts[: MOST_AT_AN_ADDRESS + 1])

    def get_form_kwargs(self) -> dict[str, Any]:
        named = User.objects.named(self.typed) if self.request.POST else []
        return super().get_form_kwargs() | {"named": named, "at_address": self.at_address}

    def limits(self) -> list[tuple[str, str]]:
        """A guess by email address counts against every account that has the address."""
        return self.limits_for(self.typed, *(user.username for user in self.at_address))

    def form_valid(self, form: auth_forms.AuthenticationForm) -> HttpResponse:
        user = form.get_user()
        if name_key(self.typed) != user.name_key:
            # Otherwise, giving one's own account someone's address would allow unlimited guesses.
            for other in self.at_address:
                if other != user:
                    throttle.spend(*self.limit_on(other.username))
        response = HttpResponseRedirect(self.get_success_url())
        identity.log_in_as(self.request, response, user, was_me=answer_in(self.request))
        return response


class AdminLogIn(LogIn):
    """The admin's log-in page, which also tells a user that they lack the right to enter."""

    template_name = "accounts/admin_login.html"
    next_page = "admin:index"


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    response = redirect("lobby")
    identity.log_out(request, response)
    return response


class CarryOn(auth_views.RedirectURLMixin, View):
    """Logs in as a guest whom the browser remembers."""

    next_page = "lobby"

    def post(self, request: HttpRequest) -> HttpResponse:
        kept = {str(guest.pk): guest for guest in guest_cookies.remembered_guests(request)}
        guest, here = kept.get(request.POST.get("guest", "")), guests.current_user(request)
        if guest is None:
            raise PermissionDenied(_("This device no longer has that guest."))
        if here and not here.is_guest:
            raise PermissionDenied(_("Log out first, to carry on as a guest."))
        response = HttpResponseRedirect(self.get_success_url())
        identity.log_in_as(request, response, guest, was_me=False)
        return response
