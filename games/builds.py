"""Has a page that was left open across an upgrade reload."""

from django.conf import settings
from django.http import HttpRequest

# Pages from 1.0 name no build and compare none, but they put this in place like any region.
RELOAD_OLD_PAGE = '<div id="announcer"><meta http-equiv="refresh" content="0"></div>'


def context(request: HttpRequest) -> dict[str, str]:
    return {"build": settings.RUMMY_BUILD}


def is_outdated(request: HttpRequest) -> bool:
    return bool(request.GET.get("build", settings.RUMMY_BUILD) != settings.RUMMY_BUILD)
