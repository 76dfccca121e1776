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
    """Sets a cookie with the session cookie's flags and lifetime."""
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
    """Records that the session's key is about to change. Other tabs will briefly send the old."""
    if marker := _marker(request):
        Session(marker, expire_date=timezone.now() + _OUTDATED_FOR).save()


def is_outdated(request: HttpRequest) -> bool:
    """Says whether the request is anonymous only because its session's key has just changed."""
    marker = "" if request.user.is_authenticated else _marker(request)
    markers = Session.objects.filter(pk=marker, expire_date__gt=timezone.now())
    return bool(marker) and markers.exists()


def _marker(request: HttpRequest) -> str:
    """Returns the key of the empty session that records the replacement of this one."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return f"was-{sha256(key.encode()).hexdigest()[:32]}" if key else ""
