"""Has a page that was left open across an upgrade reload."""

from django.conf import settings
from django.http import HttpRequest


def context(request: HttpRequest) -> dict[str, str]:
    return {"build": settings.RUMMY_BUILD}


def is_outdated(request: HttpRequest) -> bool:
    return bool(request.GET.get("build", settings.RUMMY_BUILD) != settings.RUMMY_BUILD)
