"""Chooses each person's language, which is their browser's until they pick one."""

import logging
from collections.abc import Mapping

from django.conf import settings
from django.db import Error
from django.http import HttpRequest
from django.utils import translation

from accounts.guests import current_user
from accounts.models import User

logger = logging.getLogger(__name__)


def supported_language(code: str) -> str:
    """Returns that language if the site has it, and otherwise English."""
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def of_socket(named: str, cookies: dict[str, str], headers: Mapping[bytes, bytes]) -> str:
    """Returns the language that the page named, or else the one that a request would get."""
    request = HttpRequest()
    request.COOKIES = {settings.LANGUAGE_COOKIE_NAME: named} if named else cookies
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.get_language_from_request(request)


def activate_for_user(request: HttpRequest) -> None:
    """Activates the user's chosen language. Until they choose, stores the browser's for email."""
    user = current_user(request)
    if user is None:
        return
    if user.chose_language:
        translation.activate(supported_language(user.language))
    elif "text/html" in request.headers.get("Accept", ""):
        _note(user, translation.get_language())


def _note(user: User, language: str) -> None:
    if language == supported_language(user.language):
        return
    try:
        User.objects.filter(pk=user.pk).update(language=language)
    except Error:
        logger.warning("A reader's language could not be noted. Their next page will try again.")
