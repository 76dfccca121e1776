"""The reasons why a seat cannot be taken, or a request about the seats is out of date."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.text import name_key
from games.exceptions import Closed, Conflict, NameTaken, NotAllowed, Refusal
from games.models import Status
from games.models.player import Player
from games.models.table import Table

CANCELLED = gettext_lazy(
    "This table was closed before play began. Ask for a new link, or make your own."
)
MEMBERS_ONLY = gettext_lazy(
    "A rated table is for signed-up players. Sign up or log in to take a seat."
)
_KEPT = gettext_lazy(
    "Every seat is taken, or kept for someone who was invited. If one is yours, open this link "
    "in the browser that you played in, or log in, or ask the host for a seat link."
)


def check_can_join(table: Table, *, guest_name: str | None, seat: int | None = None) -> None:
    """Raises the reason why a newcomer cannot sit down. An account has no guest name."""
    if table.status == Status.CANCELLED:
        raise Closed(CANCELLED)
    if table.is_over:
        raise Conflict(_("This match is over."))
    if len(table.players) >= table.terms.size:
        is_kept = any(player.reserved for player in table.players)
        raise Conflict(_KEPT if is_kept else _("This table is full: every seat is taken."))
    if not table.is_waiting:
        raise Conflict(_("This match has already started, so no more seats can be taken."))
    if guest_name is not None and table.terms.rated:
        raise NotAllowed(MEMBERS_ONLY)
    check_name(table, guest_name or "")
    free_seat(table, seat)


def free_seat(table: Table, chosen: int | None) -> int:
    """Returns the chosen seat, or else the first free. Only partners' tables offer a choice."""
    if chosen is None or not table.terms.has_partners:
        return table.free_seats[0]
    check_seat_number(table, chosen)
    if chosen not in table.free_seats:
        raise Conflict(_("That seat is no longer free. Choose another."))
    return chosen


def check_seat_number(table: Table, seat: int) -> None:
    if seat >= table.terms.size:
        reason = _("This table’s seats are numbered from 0 to %(last)s.")
        raise Refusal(reason % {"last": table.terms.size - 1})


def check_seen(table: Table, seen: str) -> None:
    """Refuses a request from a page that showed another seating. A script need not name one."""
    if seen not in ("", table.seating):
        raise Conflict(_("The seats have just changed. Look at them, and try again."))


def check_name(table: Table, name: str, own_seat: Player | None = None) -> None:
    others = (name_key(each.name) for each in table.players if each != own_seat)
    if name and name_key(name) in others:
        raise NameTaken(table.code, name)
