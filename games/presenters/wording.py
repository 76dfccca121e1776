"""Words the names of players and sides within a sentence."""

import re
from collections.abc import Iterable, Sequence

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.translation import isolated

# Inés, Hilda and Yvonne start with the sound of Spanish "y". Hierro and Yolanda do not.
_STARTS_WITH_I = re.compile(r"\W*(?!hi[aeouáéóú])(h?[iíìîï]|y[bcdfgjklmnprstvxz])", re.IGNORECASE)


def join_names(names: Iterable[str]) -> str:
    *others, last = map(isolated, names)
    if not others:
        return last
    if _STARTS_WITH_I.match(last):
        phrase = pgettext("before the sound “i”, as in Inés", "%(others)s and %(last)s")
    else:
        phrase = _("%(others)s and %(last)s")
    return phrase % {"others": ", ".join(others), "last": last}


def with_bot_mark(name: str, is_bot: bool) -> SafeString:
    """Returns the name as HTML, with a robot after it if it is a bot's."""
    mark = render_to_string("parts/bot_mark.html").strip() if is_bot else ""
    return mark_safe(escape(name) + mark)


def we_or_they(side: Sequence[int], sides: int, viewer: int | None) -> str:
    """Returns what a viewer calls a partnership, or nothing where only names would be clear."""
    if len(side) < 2 or viewer is None:
        return ""
    if viewer in side:
        return _("We")
    return _("They") if sides == 2 else ""
