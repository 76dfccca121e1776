"""The email that resets a forgotten password."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts import languages, site_url
from accounts.models import Notice, User

_LINK, _CODE = "reset link", "reset code"
_TRIED_FOR = timedelta(days=3)


def path_for(user: User) -> str:
    return reverse("password_reset_confirm", args=_proof(user))


def is_reset(notice: Notice) -> bool:
    return notice.occasion.startswith((_LINK, _CODE))


def message(notice: Notice) -> EmailMessage | None:
    """Builds the email. Its token is made as it is sent, so the database never holds one."""
    user = notice.user
    if not (user.is_active and user.email):
        return None
    context: dict[str, Any] = {"user": user}
    if notice.occasion.startswith(_CODE):
        context["code"] = ".".join(_proof(user))
    else:
        context["link"] = site_url.origin_without_request() + path_for(user)
    with translation.override(languages.supported_language(user.language)):
        body = render_to_string("accounts/reset_email.txt", context)
        return EmailMessage(_("Your Rummy password"), body, to=[user.email])


def _proof(user: User) -> list[str]:
    return [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]


def send(user_ids: list[int], *, as_code: bool) -> None:
    """Puts a link, or a code to type, in the outbox for each user."""
    now = timezone.now()
    occasion = f"{_CODE if as_code else _LINK} {now.isoformat()}"
    times = {"created_at": now, "send_at": now, "expires_at": now + _TRIED_FOR}
    Notice.objects.bulk_create(Notice(user_id=pk, occasion=occasion, **times) for pk in user_ids)
