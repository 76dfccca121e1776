"""Which language each person reads: their browser's, until they choose."""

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
    """That language if the site has it, which it may no longer, and otherwise English."""
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def of_socket(named: str, cookies: dict[str, str], headers: Mapping[bytes, bytes]) -> str:
    """A page names its own language. Anything else is treated as a request would be."""
    request = HttpRequest()
    request.COOKIES = {settings.LANGUAGE_COOKIE_NAME: named} if named else cookies
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.get_language_from_request(request)


def follow_visitor(request: HttpRequest) -> None:
    """Speaks the language that they chose. Until they do, notes the one to email them in."""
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
