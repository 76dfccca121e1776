import logging

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts import guest_cookies, languages, sessions
from accounts.throttle import TooMany
from games.exceptions import Refusal
from rummy_site.views.errors import bad_request, database_failure, explain

logger = logging.getLogger(__name__)

# Release 1.0 used Django's usual name, which every other app on the host name shares.
_COOKIE_OF_1_0 = "sessionid"
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


class PageHeadersMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        # Any page may hold a hand or a name; static files are answered before they get here.
        response.headers.setdefault("Cache-Control", "private, no-store")
        # Django's settings are for the whole site, which may be both a tunnel's and the house's.
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response


class SessionCookieMiddleware(MiddlewareMixin):
    """Wraps Django's, so that an answer which arrives after a log-in elsewhere cannot undo it."""

    def process_request(self, request: HttpRequest) -> None:
        if old := request.COOKIES.get(_COOKIE_OF_1_0):
            request.COOKIES.setdefault(settings.SESSION_COOKIE_NAME, old)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        name, session = settings.SESSION_COOKIE_NAME, request.session
        sent = request.COOKIES.get(name)
        # Deleting the cookie, or repeating it, would overwrite a newer one.
        if name in response.cookies and response.cookies[name].value in ("", sent):
            del response.cookies[name]
        # After either status, the session may be one that cannot be read.
        if not session.accessed or response.status_code == 400 or response.status_code >= 500:
            return response
        if SESSION_KEY in session:
            guest_cookies.note_visitor(request, response)
            _renew(request, response)
        elif sessions.is_outdated(request):
            response.cookies.pop(name, None)
            if request.method == "GET":
                response["Refresh"] = "1"
        return response


def _renew(request: HttpRequest, response: HttpResponse) -> None:
    """Polls never renew a cookie, since they are the answers that come late."""
    name, session = settings.SESSION_COOKIE_NAME, request.session
    is_adopted = f"{name}=" not in request.headers.get("Cookie", "")
    is_page = "text/html" in request.headers.get("Accept", "")
    if is_adopted or (is_page and sessions.renew_if_due(session)):
        sessions.set_cookie(response, name, session.session_key or "")
        guest_cookies.renew(request, response)


class LanguageMiddleware(LocaleMiddleware):
    """Django's own follows the cookie, or else the browser. An account's choice outranks both."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        if request.path.startswith("/admin/"):
            # The site's own part of it is not translated, and half of each would be worse.
            translation.activate(settings.LANGUAGE_CODE)
            return None
        try:
            languages.activate_for_user(request)
        except (DataError, InterfaceError, OperationalError) as error:
            # Django gives `process_exception` only what a view raises.
            return _answer_to(request, error)
        return None


class RefusalMiddleware(MiddlewareMixin):
    """Turns what a service refused, or could not store, into an answer that says why."""

    # As the innermost, it then has Django run all the others in one visit to the request's thread.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _answer_to(request, error)


def _answer_to(request: HttpRequest, error: Exception) -> HttpResponse | None:
    if isinstance(error, Refusal):
        return explain(request, str(error), status=error.status, heading=str(error.heading))
    if isinstance(error, TooMany):
        response = explain(request, str(error), status=429)
        response["Retry-After"] = error.seconds
        return response
    if isinstance(error, OperationalError | InterfaceError):
        return database_failure(request, error)
    if isinstance(error, DataError):
        # PostgreSQL refuses even to look for text with a NUL in it, such as a cookie's.
        logger.warning("The database refused a value in a request: %s", error)
        return bad_request(request, error)
    return None
