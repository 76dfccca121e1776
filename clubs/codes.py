"""Makes and reads clubs' codes. They last for years, so they are longer than a table's."""

import re
import secrets

from games.models import codes

LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(codes.ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Returns the code in a pasted link or as typed, or nothing if it cannot be a club's."""
    link = re.search(r"/c/([0-9A-Za-z]+)", typed)
    code = codes.read_code(link[1] if link else typed)
    return code if len(code) == LENGTH else ""


def spaced(code: str) -> str:
    return f"{code[:4]} {code[4:]}"
