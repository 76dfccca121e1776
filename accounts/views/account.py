"""Views that create, change and delete an account."""

from copy import copy
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.generic import FormView

from accounts import forms, guests, identity, locking, sessions, throttle
from accounts.forms import DeleteForm, DetailsForm, SignUpForm
from accounts.models import NAME_TAKEN, User
from accounts.text import name_key
from accounts.views.guest_question import GuestQuestionView, answer_in
from accounts.views.password_limits import PasswordLimitView


def _name_taken(view: FormView[Any], form: SignUpForm | DetailsForm) -> HttpResponse:
    """Reports a name that someone else took after this form was validated."""
    form.add_error("username", NAME_TAKEN)
    return view.form_invalid(form)


def _own_copy(request: HttpRequest) -> User | None:
    """Copies the user, since a form writes even refused values to its instance."""
    return copy(guests.current_user(request))


class SignUp(auth_views.RedirectURLMixin, GuestQuestionView):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "lobby"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.RUMMY_SIGNUP:
            raise PermissionDenied(guests.CLOSED)
        user = _own_copy(request)
        if user and not user.is_guest:
            return redirect(self.get_success_url())
        self.guest = None if answer_in(request) is False else user
        return super().dispatch(request, *args, **kwargs)

    def needs_answer(self, guest: User) -> bool:
        """Someone who signs up under the guest's own name is taken to be that guest."""
        usual = guests.usual_name(guest)
        is_own_name = name_key(self.request.POST.get("username", usual)) == name_key(usual)
        return super().needs_answer(guest) and not (usual and is_own_name)

    def get_form_kwargs(self) -> dict[str, Any]:
        initial = {"username": guests.usual_name(self.guest)}
        return super().get_form_kwargs() | {"instance": self.guest, "initial": initial}

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **context)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        throttle.spend("sign-ups", throttle.address_of(self.request))
        account, response = form.save(commit=False), super().form_valid(form)
        try:
            if self.guest:
                identity.sign_up_guest(self.request, response, account)
            else:
                locking.save_user(account)
                identity.log_in_as(self.request, response, account, was_me=False)
        except IntegrityError:
            return _name_taken(self, form)
        return response


class AccountRequiredMixin(LoginRequiredMixin):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        user = guests.current_user(request)
        if user and user.is_guest:
            return redirect("signup")
        return super().dispatch(request, *args, **kwargs)


class Details(AccountRequiredMixin, FormView[DetailsForm]):
    form_class = DetailsForm
    template_name = "accounts/details.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"instance": _own_copy(self.request)}

    def form_valid(self, form: DetailsForm) -> HttpResponse:
        fields = ("username", "name_key", "shares_name", "email", "wants_notices")
        try:
            locking.save_user(form.save(commit=False), *fields)
        except IntegrityError:
            return _name_taken(self, form)
        messages.success(self.request, _("Your details are saved."))
        return redirect("account")


class ChangePassword(
    AccountRequiredMixin, PasswordLimitView, SuccessMessageMixin[Any], auth_views.PasswordChangeView
):
    form_class = forms.ChangePasswordForm
    guessed_field = "old_password"
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")
    success_message = gettext_lazy("Your password is changed. Your other devices are logged out.")

    def form_valid(self, form: Any) -> HttpResponse:
        sessions.note_replacement(self.request)
        return super().form_valid(form)


class Delete(LoginRequiredMixin, PasswordLimitView):
    form_class = DeleteForm
    guessed_field = "password"
    template_name = "accounts/delete.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.request.user}

    def form_valid(self, form: DeleteForm) -> HttpResponse:
        form.user.delete()
        response = redirect("lobby")
        identity.log_out(self.request, response)
        done = _("You are forgotten.") if form.user.is_guest else _("Your account is deleted.")
        messages.success(self.request, done)
        return response
