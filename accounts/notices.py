"""Reminders by email. The outbox has one row for each reader and occasion, so none repeats."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts import languages, site_url
from accounts.models import Notice, User

REMEMBERED_FOR = timedelta(days=30)
_SALT = "accounts.notices"


def subscribers() -> QuerySet[User]:
    if not settings.RUMMY_SENDS_EMAIL:
        return User.objects.none()
    return User.objects.filter(wants_notices=True, is_active=True).exclude(email="")


def notify(
    user_ids: Iterable[int],
    *,
    occasion: str,
    write: Callable[[], tuple[str, str]],
    path: str,
    now: datetime,
    until: datetime,
) -> None:
    """Emails those who want it and have not had one for this occasion, trying `until` then.

    `write` gives the subject and the text, and is called in each reader's language. An email that
    is still waiting takes the new words and link.
    """
    told = Notice.objects.filter(occasion=occasion, is_waiting=False, user__in=user_ids)
    fresh = []
    for user in subscribers().filter(pk__in=user_ids).exclude(pk__in=told.values("user")):
        with translation.override(languages.supported_language(user.language)):
            subject, text = write()
        said = {
            "subject": " ".join(subject.split()),
            "text": text,
            "path": path,
            "expires_at": until,
        }
        if not waiting().filter(user=user, occasion=occasion).update(**said):
            times = {"created_at": now, "send_at": now}
            fresh.append(Notice(user=user, occasion=occasion, **times, **said))
    Notice.objects.bulk_create(fresh, ignore_conflicts=True)


def waiting() -> QuerySet[Notice]:
    return Notice.objects.filter(is_waiting=True)


def mark_done(rows: QuerySet[Notice]) -> None:
    """Marks the emails as sent, or as given up, and clears their text."""
    rows.update(is_waiting=False, subject="", text="")


def forget_old(*, now: datetime) -> None:
    Notice.objects.filter(created_at__lt=now - REMEMBERED_FOR).delete()


def stop_path(user: User) -> str:
    return reverse("stop_notices", args=[signing.Signer(salt=_SALT).sign(str(user.pk))])


def user_stopped_by(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def message(notice: Notice) -> EmailMessage | None:
    user = subscribers().filter(pk=notice.user_id).first()
    if user is None:
        return None
    origin = site_url.origin_without_request()
    stop = origin + stop_path(user)
    context = {"user": user, "text": notice.text, "link": origin + notice.path, "stop": stop}
    headers = {
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    with translation.override(languages.supported_language(user.language)):
        body = render_to_string("accounts/notice_email.txt", context)
    return EmailMessage(notice.subject, body, to=[user.email], headers=headers)
