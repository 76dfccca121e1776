"""Detects a page that was left open across an upgrade, and must reload."""

from django.conf import settings
from django.http import HttpRequest


def page_is_outdated(request: HttpRequest) -> bool:
    return bool(request.GET.get("build", settings.RUMMY_BUILD) != settings.RUMMY_BUILD)
