"""Finds a table by its code, checks who may see it and reads numbers, for views and sockets."""

import re

from django.urls.converters import IntConverter
from django.utils.translation import gettext as _

from accounts import throttle
from games.exceptions import Closed, Malformed, NoSuchTable, NotAllowed
from games.models import Status
from games.models.table import Table
from games.selectors.tables import get_table
from games.services.seat_checks import CANCELLED


class Digits(IntConverter):
    """A whole number in a path or a request. A longer one could overflow the database."""

    regex = "[0-9]{1,18}"


def find_table(code: str, user_id: int | None, address: str) -> Table:
    """Counts a wrong code against the address."""
    try:
        table = get_table(code.upper())
    except NoSuchTable:
        throttle.spend("wrong codes", address)
        raise
    if table.player_for(user_id, even_if_left=True) is None:
        # Otherwise a guesser who is over the limit would still learn of a right guess.
        throttle.check("wrong codes", address)
    return table


def require_open(table: Table, user_id: int | None) -> None:
    if table.status == Status.CANCELLED:
        raise Closed(CANCELLED)
    if not table.is_open_to(user_id):
        raise NotAllowed(
            _(
                "This match has started, and its host has turned watching off. "
                "If you have a seat, log in. A guest can choose “Move to another device” in the "
                "browser that they played in, or ask the others for a seat link."
            )
        )


def read_number(value: object, what: str) -> int:
    if isinstance(value, str | int) and re.fullmatch(Digits.regex, str(value)):
        return int(value)
    # Translators: the name of a field in a request, such as “version”, which stays in English.
    raise Malformed(_("The %(field)s must be a whole number.") % {"field": what})
