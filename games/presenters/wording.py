"""Names and points, within a sentence."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.voice import isolated


def listed(names: Iterable[str]) -> str:
    *others, last = map(isolated, names)
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def in_thousands(points: int) -> str:
    return f"{points:,}"
