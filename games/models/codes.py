"""Makes and reads table codes, which people read aloud and type on phones."""

import re
import secrets
import unicodedata

# Nothing to mistake for 0 or 1, and no vowels, so that no code spells a word.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Returns the code in a pasted link, or in one typed with any case, spaces or dashes."""
    typed = unicodedata.normalize("NFKC", typed)
    if link := re.search(r"/t/([0-9A-Za-z]+)", typed):
        typed = link[1]
    return re.sub(r"[^0-9A-Z]", "", typed.upper())


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"
