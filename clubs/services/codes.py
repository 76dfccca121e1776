"""Gives a club its code, which is both its address and its invitation."""

from clubs.codes import new_code
from clubs.models import Club, FormerCode


def unused_code() -> str:
    while True:
        code = new_code()
        if not any(kind.objects.filter(code=code).exists() for kind in (Club, FormerCode)):
            return code


def renew_code(club: Club) -> None:
    """Replaces the code. The caller holds the club's lock."""
    club.former_codes.create(code=club.code)
    club.code = unused_code()
    club.save(update_fields=["code"])
