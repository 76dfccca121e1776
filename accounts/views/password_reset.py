"""The pages that reset a forgotten password."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.generic import FormView

from accounts import (
    identity,
    resets,
    throttle,
)
from accounts.forms import CodeForm, NewPasswordForm
from accounts.views.guest_question import GuestQuestionView, answer_in


class AskForReset(FormView[PasswordResetForm]):
    form_class = PasswordResetForm
    template_name = "accounts/reset.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.RUMMY_SENDS_EMAIL:
            return render(request, "accounts/reset_by_host.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        throttle.spend("password resets", throttle.address_of(self.request))
        # A tunnel's address is known only from the request, which anyone can forge.
        as_code = self.request.is_secure() and not settings.RUMMY_URL
        users = form.get_users(form.cleaned_data["email"])
        resets.send([user.pk for user in users], as_code=as_code)
        if as_code:
            return redirect("password_reset_code")
        sent = _(
            "If an account has that address, a link is on its way. If none comes in a few minutes, "
            "ask whoever runs this site to make you one."
        )
        messages.success(self.request, sent)
        return redirect("login")


class EnterCode(FormView[CodeForm]):
    form_class = CodeForm
    template_name = "accounts/reset_code.html"

    def form_valid(self, form: CodeForm) -> HttpResponse:
        return redirect("password_reset_confirm", *form.cleaned_data["code"])


class ChooseNewPassword(
    GuestQuestionView, SuccessMessageMixin[Any], auth_views.PasswordResetConfirmView
):
    form_class = NewPasswordForm
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("lobby")
    success_message = gettext_lazy("Your new password is set.")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        identity.log_in_as(self.request, response, form.user, was_me=answer_in(self.request))
        return response
