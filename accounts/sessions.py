"""Keeps a visitor's session from expiring, and knows which have just been replaced."""

import logging
import time
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.contrib.sessions.models import Session
from django.db import Error
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

logger = logging.getLogger(__name__)

_RENEWED_AT = "renewed_at"
_RENEW_SECONDS = 24 * 3600
# Longer than a page waits for an answer.
_OUTDATED_FOR = timedelta(seconds=10)


def set_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    """The cookie is guarded as the session's is, and lasts as long."""
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def note_log_in(request: HttpRequest, **_: Any) -> None:
    request.session[_RENEWED_AT] = int(time.time())


def renew_if_due(session: SessionBase) -> bool:
    now = int(time.time())
    if abs(now - session.get(_RENEWED_AT, 0)) < _RENEW_SECONDS:
        return False
    session[_RENEWED_AT] = now
    try:
        session.save()
    except (Error, UpdateError):
        logger.warning("A session could not be renewed. Its next visit will try again.")
        return False
    return True


def note_replacement(request: HttpRequest) -> None:
    """Comes before the session gets a new key, which the browser's other tabs will briefly lack."""
    if marker := _marker(request):
        Session(marker, expire_date=timezone.now() + _OUTDATED_FOR).save()


def is_outdated(request: HttpRequest) -> bool:
    """Whether the request has no visitor only because a newer cookie is on its way."""
    marker = "" if request.user.is_authenticated else _marker(request)
    markers = Session.objects.filter(pk=marker, expire_date__gt=timezone.now())
    return bool(marker) and markers.exists()


def _marker(request: HttpRequest) -> str:
    """The key of the empty session that stands for the request's own, once that is replaced."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return f"was-{sha256(key.encode()).hexdigest()[:32]}" if key else ""
