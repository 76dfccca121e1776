"""Filters that turn names, times and a game's words into text."""

from collections.abc import Sequence
from datetime import datetime

from django import template
from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.words import Words
from games.models import codes
from games.selectors.names import BOT_KINDS, LEVEL_NAMES, display_name
from games.translation import as_html

register = template.Library()
register.filter("spaced", codes.spaced)
register.filter(display_name)


@register.filter("as_html")
def words_as_html(words: Words | None, names: Sequence[str] = ()) -> SafeString:
    """Renders a game's `Words`. Those that name a seat need the table's names."""
    return as_html(words, names) if words else SafeString()


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[level])


@register.filter
def bot_kind(level: str) -> str:
    return str(BOT_KINDS[level])


@register.filter
def in_utc(moment: datetime) -> str:
    """Writes the time in UTC, which a script then changes to the reader's own zone."""
    # Translators: a date and time, in the letters of Django's `date` filter.
    return date_format(moment, _("j M Y, H:i")) + " UTC"


@register.filter
def repeated(text: str, times: int) -> str:
    return text * times


@register.filter
def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


@register.filter
def short_seal(seal: str) -> str:
    return f"{seal[:4]}-{seal[4:8]}".upper()


@register.filter
def at(by_seat: Sequence[object], seat: int) -> object:
    return by_seat[seat]
