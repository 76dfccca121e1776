"""Error pages. Each says what to do next."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

_HEADINGS = {
    400: "That didn’t come through",
    403: "Not this time",
    404: "Nothing here",
    410: "This table is closed",
    429: "Just a moment",
    500: "Something went wrong",
    503: "Please try again",
}


def explain(request: HttpRequest, message: str, *, status: int) -> HttpResponse:
    """A page for a browser that navigated here, and plain text for a script."""
    if "text/html" not in request.headers.get("Accept", ""):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    context = {"heading": _HEADINGS.get(status, "That can’t be done"), "message": message}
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


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "That form had expired, or cookies are off. Go back, reload the page and try again."
    return explain(request, message, status=403)
