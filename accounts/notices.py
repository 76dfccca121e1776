"""Email that a player asked for. A row for each occasion is what keeps it to one."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts import address, languages, mail
from accounts.models import Notice, User

REMEMBERED_FOR = timedelta(days=30)
# One that has waited longer, while the site was down, would no longer be news.
_FRESH_FOR = timedelta(hours=1)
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
) -> None:
    """Tells those who want it, and have not yet heard of this occasion.

    `write` gives the subject and the text, and is called in each reader's language.
    """
    fresh = []
    for user in subscribers().filter(pk__in=user_ids).exclude(notices__occasion=occasion):
        with translation.override(languages.offered(user.language)):
            subject, text = write()
        said = {"subject": " ".join(subject.split()), "text": text, "path": path}
        fresh.append(Notice(user=user, occasion=occasion, created_at=now, **said))
    Notice.objects.bulk_create(fresh, ignore_conflicts=True)


def send_waiting(*, now: datetime) -> None:
    """Each is struck off before it is sent, so a crash can lose one but never repeat it."""
    # A server that is starting may not yet know its address.
    if not (settings.RUMMY_SENDS_EMAIL and address.origin_without_request()):
        return
    waiting = Notice.objects.filter(is_waiting=True)
    for notice in waiting.order_by("pk")[: mail.spare_room()]:
        is_ours = waiting.filter(pk=notice.pk).update(is_waiting=False, subject="", text="")
        user = subscribers().filter(pk=notice.user_id).first()
        if is_ours and user and now - notice.created_at < _FRESH_FOR:
            mail.send_soon(_message(notice, user))


def forget_old(*, now: datetime) -> None:
    Notice.objects.filter(created_at__lt=now - REMEMBERED_FOR).delete()


def stop_path(user: User) -> str:
    return reverse("stop_notices", args=[signing.Signer(salt=_SALT).sign(str(user.pk))])


def user_stopped_by(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def _message(notice: Notice, user: User) -> EmailMessage:
    origin = address.origin_without_request()
    stop = origin + stop_path(user)
    context = {"user": user, "text": notice.text, "link": origin + notice.path, "stop": stop}
    headers = {
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    with translation.override(languages.offered(user.language)):
        body = render_to_string("accounts/notice_email.txt", context)
    return EmailMessage(notice.subject, body, to=[user.email], headers=headers)
