"""Every route in the URLconf, so that a guard's test covers a new one without being told."""

import re

from django.urls import URLResolver, get_resolver

_PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
WITHIN_A_NIGHT = ("round_number", "table_number", "amendment_id")


def site_routes():
    """Returns routes such as /t/{code}/move/, leaving out Django's own admin routes."""
    return list(_routes(get_resolver().url_patterns, "/"))


def _routes(patterns, start):
    for each in patterns:
        text = str(each.pattern).strip("^$")
        route = start + _PARAMETER.sub(lambda found: f"{{{found[1] or found[2]}}}", text)
        if not isinstance(each, URLResolver):
            yield route
        elif each.app_name != "admin":
            yield from _routes(each.url_patterns, route)


def path_of(route, table, **instead):
    usual = {
        "amendment_id": 1,
        "code": table.code,
        "game": table.game.key,
        "index": 0,
        "name": table.players[0].name,
        "number": 1,
        "option": "chat",
        "round_number": 1,
        "seat_id": table.players[0].seat_id,
        "table_number": 1,
        "token": "made-up",
        "uidb64": "MQ",
    }
    return route.format(**usual | instead)
