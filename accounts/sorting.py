"""Sorts names in the reader's alphabet."""

import unicodedata
from functools import cache, lru_cache

from django.utils.translation import get_language
from pyuca import Collator

_LAST_CHARACTER = "\U0010fffd"
# Letters that a language puts after another, where Unicode's default order sees only an accent.
_OWN_LETTERS = {"es": str.maketrans({"ñ": f"n{_LAST_CHARACTER}", "Ñ": f"N{_LAST_CHARACTER}"})}


def alphabetical(name: str) -> tuple[int, ...]:
    """Returns a key that sorts names in the alphabet of the active language.

    Names are sorted in Python, because SQLite and PostgreSQL order them differently.
    """
    own_letters = _OWN_LETTERS.get(get_language(), {})
    return _sort_key(unicodedata.normalize("NFC", name).translate(own_letters))


@lru_cache(4096)
def _sort_key(name: str) -> tuple[int, ...]:
    return tuple(_collator().sort_key(name))


@cache
def _collator() -> Collator:
    return Collator()
