import logging

from django.conf import settings
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts import languages
from accounts.throttle import TooMany
from games.exceptions import Refusal
from rummy_site.views.errors import bad_request, database_failure, explain

logger = logging.getLogger(__name__)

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
