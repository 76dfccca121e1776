"""Finds a visitor's session, and keeps it from expiring. A guest has nothing else."""

import logging
import time
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.db import Error
from django.http import HttpRequest

logger = logging.getLogger(__name__)

_RENEWED_AT = "renewed_at"
_RENEW_SECONDS = 24 * 3600


def key_in(cookies: Mapping[str, str]) -> str | None:
    """Release 1.0 used Django's usual cookie, which every other app on the host name shares."""
    return cookies.get(settings.RUMMY_SESSION_COOKIE) or cookies.get(settings.SESSION_COOKIE_NAME)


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
