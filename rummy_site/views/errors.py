"""Error pages. Each says what to do next."""

import logging
import re

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

from games.exceptions import TRY_AGAIN

logger = logging.getLogger(__name__)

_HEADINGS = {
    400: gettext_lazy("That didn’t come through"),
    403: gettext_lazy("Not this time"),
    404: gettext_lazy("Nothing here"),
    410: gettext_lazy("This table is closed"),
    429: gettext_lazy("Just a moment"),
    500: gettext_lazy("Something went wrong"),
    503: gettext_lazy("Please try again"),
}


def explain(request: HttpRequest, message: str, *, status: int, heading: str = "") -> HttpResponse:
    """A page for a browser that navigated here, and plain text for a script."""
    if "text/html" not in request.headers.get("Accept", ""):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    heading = heading or str(_HEADINGS.get(status, _("That can’t be done")))
    context = {"heading": heading, "message": message}
    if status == 403 and request.method == "GET":
        context["after_log_in"] = request.path
    # Without the request, so that the page needs neither the session nor the database.
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, SessionInterrupted):
        # Django raises this for a full disk as well as for a session that has gone.
        cause = exception.__context__ and exception.__context__.__context__
        if isinstance(cause, OperationalError):
            return database_failure(request, cause)
        reason = _("You were logged out, perhaps in another tab, before that was finished.")
        return explain(request, reason, status=403)
    return explain(request, _("The site could not read that. Go back and try again."), status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, str(exception) or _("That page is not open to you."), status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, _("There is no such page. Check the link you were sent."), status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return explain(
        request, _("The fault is ours. Every move so far is saved; try again."), status=500
    )


def database_failure(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("A request could not use the database: %s", error)
    return explain(request, str(TRY_AGAIN), status=503)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if reason != REASON_BAD_ORIGIN % origin:
        message = _(
            "That form had expired, or cookies are off. Go back, reload the page and try again."
        )
    elif _may_be_ours(request, origin):
        message = _unknown_address(origin)
        with override(settings.LANGUAGE_CODE):
            sender = request.META["REMOTE_ADDR"]
            logger.warning("%s (this request came from %s)", _unknown_address(origin), sender)
    else:
        message = _("That form came from another site, so nothing was done.")
    return explain(request, message, status=403)


def _unknown_address(origin: str) -> str:
    """Most likely a proxy has rewritten the Host header."""
    if origin.startswith("https:"):
        message = _(
            "That form came from %(origin)s, which this site does not know as its own address. "
            "If it is, whoever runs the site should set RUMMY_URL=%(origin)s and put the proxy’s "
            "address in RUMMY_TRUSTED_PROXIES"
        )
    else:
        message = _(
            "That form came from %(origin)s, which this site does not know as its own address. "
            "If it is, whoever runs the site should set RUMMY_URL=%(origin)s"
        )
    return message % {"origin": origin}


def _may_be_ours(request: HttpRequest, origin: str) -> bool:
    is_address = re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", origin, re.ASCII) is not None
    return is_address and request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
