"""Cleans, compares and validates the names and lines that people type."""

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
# What is drawn as nothing, though Unicode does not class it as a space or a format mark.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
# Unicode's categories of format marks, spaces, and accents that take no room of their own.
_INVISIBLE_KINDS = re.compile("Cf|Zs|M[ne]")
# What one keyboard types where another types something else.
_SPELLINGS = [
    # Normalising turns a lone acute accent into a space and a combining one.
    (re.compile("[`\u2018-\u201b\u02b9\u02bb\u02bc\u2032]| \u0301"), "'"),
    (re.compile("[\u201c-\u201f\u00ab\u00bb]"), '"'),
    (re.compile("[-\u2010-\u2015\u2212]+"), "-"),
    (re.compile("i\u0307"), "i"),  # Turkish dotted I, once folded.
    (re.compile("\u015f"), "\u0219"),  # Romanian s and t, with a cedilla or a comma.
    (re.compile("\u0163"), "\u021b"),
    (re.compile("\u064a"), "\u06cc"),  # Yeh and kaf, on Arabic and Persian keyboards.
    (re.compile("\u0643"), "\u06a9"),
]


def plain_line(text: str) -> str:
    """Returns the text on one line, or nothing if none of it is visible."""
    line = _one_line(text)
    kinds = map(unicodedata.category, _BLANKS.sub("", line))
    return line if any(not _INVISIBLE_KINDS.match(kind) for kind in kinds) else ""


def plain_lines(text: str) -> str:
    """Returns the text line by line, with at most one blank line together."""
    return re.sub("\n{3,}", "\n\n", "\n".join(map(plain_line, text.splitlines()))).strip()


def _one_line(text: str) -> str:
    return _DISRUPTIVE.sub("", " ".join(text.split())).strip()


def tidy_name(text: str) -> str:
    name = unicodedata.normalize("NFKC", _one_line(text).replace("\u00b4", "’"))
    visible = "".join(c for c in name if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def spelling_of(name: str) -> str:
    """Returns a key that is equal for names that differ only in case or in joiners."""
    folded = tidy_name(tidy_name(name).casefold())
    return "".join(c for c in folded if c not in _JOINERS)


def name_key(name: str) -> str:
    """Returns a key that ignores case, invisible characters and keyboards' variants."""
    key = tidy_name(_BLANKS.sub("", spelling_of(name)))
    for variants, usual in _SPELLINGS:
        key = variants.sub(usual, key)
    return key


@cache
def _reserved_names(languages: tuple[tuple[str, str], ...]) -> set[str]:
    """Returns the keys of “You” and “Deleted player” in every language."""
    names = set()
    for language, _name in languages:
        with translation.override(language):
            names |= {name_key(_("You")), name_key(_(DELETED_PLAYER))}
    return names


def validate_name(name: str) -> None:
    if not any(c.isalnum() for c in name_key(name)):
        raise ValidationError(_("A name needs at least one letter or digit."))
    if "/" in name:
        raise ValidationError(_("A name cannot contain a slash."))
    if name_key(name) in _reserved_names(tuple(settings.LANGUAGES)):
        raise ValidationError(_("That name would confuse the table. Choose another."))
