"""Cookies with names of the site's own. Browsers share them among all of a host name's ports."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.messages.storage import cookie, fallback
from django.contrib.messages.storage.session import SessionStorage
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.base import UpdateError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from accounts import sessions
from rummy_site.errors import database_failure, explain


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's own reads and writes one cookie. This reads two, and writes only the site's."""

    def process_request(self, request: HttpRequest) -> None:
        request.session = self.SessionStore(sessions.key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, has_cookie = request.session, settings.RUMMY_SESSION_COOKIE in request.COOKIES
        if not session.accessed or response.status_code >= 500:
            return response
        patch_vary_headers(response, ["Cookie"])
        if session.is_empty():
            if has_cookie:
                response.delete_cookie(settings.RUMMY_SESSION_COOKIE, samesite="Lax")
        elif session.modified:
            return _save(request, response)
        elif _is_logged_in(request) and (sessions.renew_if_due(session) or not has_cookie):
            _set_cookie(request, response)
        return response


def _is_logged_in(request: HttpRequest) -> bool:
    # A view that failed to read the session has been answered for already.
    return SESSION_KEY in getattr(request.session, "_session_cache", ())


def _save(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    try:
        request.session.save()
    except (InterfaceError, OperationalError) as error:
        return database_failure(request, error)
    except UpdateError as error:
        # Django raises this for a full disk as well as for a session that has gone.
        if isinstance(error.__context__, OperationalError):
            return database_failure(request, error.__context__)
        reason = _("You were logged out, perhaps in another tab, before that was finished.")
        return explain(request, reason, status=403)
    _set_cookie(request, response)
    return response


def _set_cookie(request: HttpRequest, response: HttpResponse) -> None:
    response.set_cookie(
        settings.RUMMY_SESSION_COOKIE,
        request.session.session_key or "",
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


class _MessageCookie(cookie.CookieStorage):
    cookie_name = f"{settings.RUMMY_SESSION_COOKIE}-messages"


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (_MessageCookie, SessionStorage)
