"""Names that the site gives, in the reader's language. One that a person chose stays as it is."""

from django.utils.translation import gettext as _


def numbered(name: str, number: int) -> str:
    """Tells namesakes apart: the first has no number."""
    return f"{name} {number}" if number > 1 else name


def round_title(round_number: int, table_number: int) -> str:
    return _("Round %(round)s, table %(table)s") % {"round": round_number, "table": table_number}


def title_of(name: str, host_name: str) -> str:
    return name or (_("%(host)s’s table") % {"host": host_name} if host_name else _("Rummy table"))
