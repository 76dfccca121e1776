"""The site as an icon on a phone: how to put it there, and what it shows without a connection."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

# All that offline.html loads.
_FILES = (
    "art/logo.svg",
    "css/tokens.css",
    "css/base.css",
    "css/components/controls.css",
    "js/first_paint.js",
)
_WORKER = ("js/offline_worker.js", "js/notification_worker.js")


@require_safe
def how_to_add(request: HttpRequest) -> HttpResponse:
    return render(request, "home_screen.html")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Without the request: browsers keep this page, so it must say nothing of who asked."""
    return HttpResponse(render_to_string("offline.html"))


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It names the build, so an upgrade replaces it. A static address could not cover the site."""
    kept = {
        "build": settings.RUMMY_BUILD,
        "page": reverse("offline"),
        "files": [static(path) for path in _FILES],
    }
    parts = ", ".join(json.dumps(static(path)) for path in _WORKER)
    script = f"self.kept = {json.dumps(kept)};\nimportScripts({parts});\n"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
