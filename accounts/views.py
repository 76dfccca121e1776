from copy import copy
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth import views as auth_views
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.generic import FormView

from accounts import changes, forms, guests, notices, sessions, throttle
from accounts.forms import DeleteForm, DetailsForm, SignUpForm
from accounts.guesses import LimitsGuesses
from accounts.models import NAME_TAKEN, User
from accounts.text import UNNAMED


def _save_unless_name_taken(form: SignUpForm | DetailsForm, *also: str) -> bool:
    """Two people can pass validation with one name at the same moment."""
    try:
        changes.save(form.save(commit=False), "username", "name_key", "email", *also)
    except IntegrityError:
        form.add_error("username", NAME_TAKEN)
        return False
    return True


def _own_copy(request: HttpRequest) -> User | None:
    """A form writes even refused values to its instance, and the header must not show those."""
    return copy(guests.visitor(request))


def _log_in(request: HttpRequest, account: User) -> None:
    with changes.holding(account):
        sessions.note_replacement(request)
        guests.carry_over(request, account)
        login(request, account)


class SignUp(auth_views.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "lobby"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.RUMMY_SIGNUP:
            raise PermissionDenied(guests.CLOSED)
        self.guest = _own_copy(request)
        if self.guest and not self.guest.is_guest:
            return redirect(self.get_success_url())
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        name = self.guest.name if self.guest and self.guest.name != UNNAMED else ""
        return super().get_form_kwargs() | {"instance": self.guest, "initial": {"username": name}}

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **context)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        throttle.spend("sign-ups", throttle.address_of(self.request))
        sessions.note_replacement(self.request)
        if not _save_unless_name_taken(form, "guest_name", "password"):
            return self.form_invalid(form)
        if self.guest:
            self.request.user = form.instance
            update_session_auth_hash(self.request, form.instance)
        else:
            login(self.request, form.instance)
        return super().form_valid(form)


class LogIn(LimitsGuesses, auth_views.LoginView):
    form_class = forms.LogInForm
    template_name = "accounts/login.html"

    def limits(self) -> list[tuple[str, str]]:
        return self.limits_for(self.request.POST.get("username", ""))

    def form_valid(self, form: auth_forms.AuthenticationForm) -> HttpResponse:
        _log_in(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


class AdminLogIn(LogIn):
    """The admin sends anyone without the right back here, and the page then says so."""

    template_name = "accounts/admin_login.html"
    next_page = "admin:index"


class MembersOnly(LoginRequiredMixin):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        user = guests.visitor(request)
        if user and user.is_guest:
            return redirect("signup")
        return super().dispatch(request, *args, **kwargs)


class Details(MembersOnly, FormView[DetailsForm]):
    form_class = DetailsForm
    template_name = "accounts/details.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"instance": _own_copy(self.request)}

    def form_valid(self, form: DetailsForm) -> HttpResponse:
        if not _save_unless_name_taken(form, "wants_notices"):
            return self.form_invalid(form)
        messages.success(self.request, _("Your details are saved."))
        return redirect("account")


# The link is the proof, and a mail program's own Unsubscribe button posts to it with no cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def stop_notices(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST stops them, since mail scanners open every link."""
    reader = notices.user_stopped_by(token)
    if reader and request.method == "POST":
        reader.wants_notices = False
        User.objects.filter(pk=reader.pk).update(wants_notices=False)
    status = 200 if reader else 404
    return render(request, "accounts/stop_notices.html", {"reader": reader}, status=status)


class ChangePassword(
    MembersOnly, LimitsGuesses, SuccessMessageMixin[Any], auth_views.PasswordChangeView
):
    form_class = forms.ChangePasswordForm
    guessed_field = "old_password"
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")
    success_message = gettext_lazy("Your password is changed. Your other devices are logged out.")

    def form_valid(self, form: Any) -> HttpResponse:
        sessions.note_replacement(self.request)
        return super().form_valid(form)


class Delete(LoginRequiredMixin, LimitsGuesses):
    form_class = DeleteForm
    guessed_field = "password"
    template_name = "accounts/delete.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.request.user}

    def form_valid(self, form: DeleteForm) -> HttpResponse:
        form.user.delete()
        logout(self.request)
        done = _("You are forgotten.") if form.user.is_guest else _("Your account is deleted.")
        messages.success(self.request, done)
        return redirect("lobby")


class ChooseNewPassword(SuccessMessageMixin[Any], auth_views.PasswordResetConfirmView):
    form_class = forms.NewPasswordForm
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("lobby")
    success_message = gettext_lazy("Your new password is set.")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        _log_in(self.request, form.user)
        return response
