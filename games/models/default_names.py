"""Names that the site gives, in the reader's language. One that a person chose stays as it is."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

# Of an arranged table. It is stored in English, and translated for each reader.
ROUND_TITLE = gettext_noop("Round %(round)s, table %(table)s")
_ROUND_TITLE = re.compile(ROUND_TITLE % {"round": r"(?P<round>\d+)", "table": r"(?P<table>\d+)"})


def site_name(name: str) -> str:
    """A name that the site gave, to a bot or to someone with none, in the reader's language."""
    plain = name.rstrip("0123456789 ")
    return _(plain) + name.removeprefix(plain)


def arranged_name(name: str) -> str:
    numbered = _ROUND_TITLE.fullmatch(name)
    return _(ROUND_TITLE) % numbered.groupdict() if numbered else name


def title_of(name: str, host_name: str) -> str:
    return name or (_("%(host)s’s table") % {"host": host_name} if host_name else _("Rummy table"))
