"""Resetting a forgotten password by email."""

import re
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.generic import FormView

from accounts import address, languages, throttle
from accounts.models import Notice, User

_LINK, _CODE = "reset link", "reset code"
_TRIED_FOR = timedelta(days=3)


def path_for(user: User) -> str:
    return reverse("password_reset_confirm", args=_proof(user))


def is_reset(notice: Notice) -> bool:
    return notice.occasion.startswith((_LINK, _CODE))


def message(notice: Notice) -> EmailMessage | None:
    """The token is made only now, so the database never holds one."""
    user = notice.user
    if not (user.is_active and user.email):
        return None
    context: dict[str, Any] = {"user": user}
    if notice.occasion.startswith(_CODE):
        context["code"] = ".".join(_proof(user))
    else:
        context["link"] = address.origin_without_request() + path_for(user)
    with translation.override(languages.offered(user.language)):
        body = render_to_string("accounts/reset_email.txt", context)
        return EmailMessage(_("Your Rummy password"), body, to=[user.email])


def _proof(user: User) -> list[str]:
    return [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]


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
        kind = _CODE if self.request.is_secure() and not settings.RUMMY_URL else _LINK
        now = timezone.now()
        times = {"created_at": now, "send_at": now, "expires_at": now + _TRIED_FOR}
        for user in form.get_users(form.cleaned_data["email"]):
            Notice.objects.create(user_id=user.pk, occasion=f"{kind} {now.isoformat()}", **times)
        if kind == _CODE:
            return redirect("password_reset_code")
        sent = _(
            "If an account has that address, a link is on its way. If none comes in a few minutes, "
            "ask whoever runs this site to make you one."
        )
        messages.success(self.request, sent)
        return redirect("login")


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("The code from the email"),
        widget=forms.TextInput({"autocomplete": "one-time-code", "autocapitalize": "none"}),
    )

    def clean_code(self) -> tuple[str, ...]:
        found = re.search(r"([\w-]+)\.(\w+-[0-9a-f]{32})", self.cleaned_data["code"], re.ASCII)
        if found is None:
            raise forms.ValidationError(_("That is not the whole code. Copy all of its line."))
        return found.groups()


class EnterCode(FormView[CodeForm]):
    form_class = CodeForm
    template_name = "accounts/reset_code.html"

    def form_valid(self, form: CodeForm) -> HttpResponse:
        return redirect("password_reset_confirm", *form.cleaned_data["code"])
