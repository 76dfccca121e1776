"""Text that people type, made safe to show beside other text."""

import re
import unicodedata
from functools import cache

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

MAX_NAME = 30
DELETED_PLAYER, UNNAMED = gettext_noop("Deleted player"), gettext_noop("Guest")

# Control codes, half surrogates, and the marks that would reorder the text around them.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_JOINERS = "\u200c\u200d"  # Invisible, but part of Persian and Indic spelling.


def plain_line(text: str) -> str:
    return _DISRUPTIVE.sub("", " ".join(text.split())).strip()


def tidy_name(text: str) -> str:
    name = unicodedata.normalize("NFKC", plain_line(text))
    visible = "".join(c for c in name if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def name_key(name: str) -> str:
    """Equal for names that differ only in case or in what cannot be seen."""
    folded = tidy_name(tidy_name(name).casefold())
    return "".join(c for c in folded if c not in _JOINERS)


@cache
def _reserved_names(languages: tuple[tuple[str, str], ...]) -> set[str]:
    """What a table calls its reader, and someone who has gone, in every language."""
    names = set()
    for language, _name in languages:
        with translation.override(language):
            names |= {name_key(_("You")), name_key(_(DELETED_PLAYER))}
    return names


def validate_name(name: str) -> None:
    if not any(c.isalnum() for c in name):
        raise ValidationError(_("A name needs at least one letter or digit."))
    if "/" in name:
        raise ValidationError(_("A name cannot contain a slash."))
    if name_key(name) in _reserved_names(tuple(settings.LANGUAGES)):
        raise ValidationError(_("That name would confuse the table. Choose another."))
