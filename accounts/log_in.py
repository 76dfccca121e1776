"""Logging in, by name or by email address."""

from functools import cached_property
from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import views as auth_views
from django.contrib.auth.hashers import make_password
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views import View
from django.views.decorators.http import require_POST

from accounts import changes, guest_cookies, guests, identity, throttle
from accounts.guest_question import AsksAboutGuest, answer_in
from accounts.models import User
from accounts.password_limits import LimitsGuesses
from accounts.text import name_key, tidy_name

_LONGEST_ADDRESS = 254
# Each costs a password's hashing, and anyone can give an account any address.
_MOST_AT_AN_ADDRESS = 5


class LogInForm(auth_forms.AuthenticationForm):
    error_messages = {
        "invalid_login": gettext_lazy(
            "That name and password don’t match. Check both and try again."
        ),
        "inactive": changes.BANNED,
        "shared": gettext_lazy("Several accounts have that email address. Log in with your name."),
    }

    def __init__(
        self, *args: Any, named: list[User], at_address: list[User], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.named, self.at_address = named, at_address
        # Django's own field is only as long as a name.
        self.fields["username"] = forms.CharField(
            label=_("Name or email"),
            max_length=_LONGEST_ADDRESS,
            widget=self.fields["username"].widget,
        )

    def clean(self) -> dict[str, Any]:
        """Django's own would tell someone banned that their right password is wrong."""
        if self.cleaned_data.get("username") and self.cleaned_data.get("password"):
            user = self._owner_of(self.cleaned_data["password"])
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data

    def _owner_of(self, password: str) -> User:
        for user in self.named:
            if user.check_password(password):
                return user
        tried = self.at_address[:_MOST_AT_AN_ADDRESS]
        if not (self.named or tried):
            make_password(password)  # So that the wait does not tell who has an account.
        owners = [user for user in tried if user.check_password(password)]
        if len(owners) > 1 or len(tried) < len(self.at_address):
            raise forms.ValidationError(self.error_messages["shared"])
        if not owners:
            raise self.get_invalid_login_error()
        return owners[0]


class LogIn(LimitsGuesses, AsksAboutGuest, auth_views.LoginView):
    form_class = LogInForm
    template_name = "accounts/login.html"

    @property
    def typed(self) -> str:
        return tidy_name(self.request.POST.get("username", "")[:_LONGEST_ADDRESS])

    @cached_property
    def at_address(self) -> list[User]:
        """A family may share an address, and nobody has proved that theirs is their own."""
        if "@" not in self.typed:
            return []
        accounts = User.objects.filter(email__iexact=self.typed, guest_name="").order_by("pk")
        return list(accounts[: _MOST_AT_AN_ADDRESS + 1])

    def get_form_kwargs(self) -> dict[str, Any]:
        named = User.objects.named(self.typed) if self.request.POST else []
        return super().get_form_kwargs() | {"named": named, "at_address": self.at_address}

    def limits(self) -> list[tuple[str, str]]:
        """A guess by address is a guess at each name that has it."""
        return self.limits_for(self.typed, *(user.username for user in self.at_address))

    def form_valid(self, form: auth_forms.AuthenticationForm) -> HttpResponse:
        user = form.get_user()
        if name_key(self.typed) != user.name_key:
            # Or an account of one's own at someone's address would give free guesses at theirs.
            for other in self.at_address:
                if other != user:
                    throttle.spend(*self.limit_on(other.username))
        response = HttpResponseRedirect(self.get_success_url())
        identity.become(self.request, response, user, was_me=answer_in(self.request))
        return response


class AdminLogIn(LogIn):
    """The admin sends anyone without the right back here, and the page then says so."""

    template_name = "accounts/admin_login.html"
    next_page = "admin:index"


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    response = redirect("lobby")
    identity.log_out(request, response)
    return response


class CarryOn(auth_views.RedirectURLMixin, View):
    """Goes back to a guest whom the browser keeps."""

    next_page = "lobby"

    def post(self, request: HttpRequest) -> HttpResponse:
        kept = {str(guest.pk): guest for guest in guest_cookies.kept(request)}
        guest, here = kept.get(request.POST.get("guest", "")), guests.visitor(request)
        if guest is None:
            raise PermissionDenied(_("This device no longer has that guest."))
        if here and not here.is_guest:
            raise PermissionDenied(_("Log out first, to carry on as a guest."))
        response = HttpResponseRedirect(self.get_success_url())
        identity.become(request, response, guest, was_me=False)
        return response
