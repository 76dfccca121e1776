"""Decides when a browser is sent the session's cookie. It wraps Django's session middleware."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import guest_cookies, sessions

# Release 1.0 used Django's usual name, which every other app on the host name shares.
_COOKIE_OF_1_0 = "sessionid"


class SessionCookieMiddleware(MiddlewareMixin):
    """An answer can arrive after a log-in in another tab, and must not undo it."""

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
