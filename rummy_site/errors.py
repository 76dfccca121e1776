"""Error pages. Each says what to do next."""

import logging
import re

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.template.loader import render_to_string

from games.refusals import TRY_AGAIN

logger = logging.getLogger(__name__)

_HEADINGS = {
    400: "That didn’t come through",
    403: "Not this time",
    404: "Nothing here",
    410: "This table is closed",
    429: "Just a moment",
    500: "Something went wrong",
    503: "Please try again",
}


def explain(request: HttpRequest, message: str, *, status: int, heading: str = "") -> HttpResponse:
    """A page for a browser that navigated here, and plain text for a script."""
    if "text/html" not in request.headers.get("Accept", ""):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    heading = heading or _HEADINGS.get(status, "That can’t be done")
    context = {"heading": heading, "message": message}
    if status == 403 and request.method == "GET":
        context["after_log_in"] = request.path
    # Without the request, so that the page needs neither the session nor the database.
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, "The site could not read that. Go back and try again.", status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, str(exception) or "That page is not open to you.", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, "There is no such page. Check the link you were sent.", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return explain(request, "The fault is ours. Every move so far is saved; try again.", status=500)


def database_failure(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("A request could not use the database: %s", error)
    return explain(request, str(TRY_AGAIN), status=503)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if reason != REASON_BAD_ORIGIN % origin:
        message = (
            "That form had expired, or cookies are off. Go back, reload the page and try again."
        )
    elif _may_be_ours(request, origin):
        # Most likely a proxy has rewritten the Host header.
        message = (
            f"That form came from {origin}, which this site does not know as its own address. "
            f"If it is, whoever runs the site should set RUMMY_URL={origin}"
        )
        if origin.startswith("https:"):
            message += " and put the proxy’s address in RUMMY_TRUSTED_PROXIES"
        logger.warning("%s (this request came from %s)", message, request.META["REMOTE_ADDR"])
    else:
        message = "That form came from another site, so nothing was done."
    return explain(request, message, status=403)


def _may_be_ours(request: HttpRequest, origin: str) -> bool:
    is_address = re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", origin, re.ASCII) is not None
    return is_address and request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
