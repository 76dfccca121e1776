"""What each seat is called."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from accounts.models import User
from accounts.text import DELETED_PLAYER, name_key
from games.models import Seat

_BOT_NAMES = (
    gettext_noop("North"),
    gettext_noop("East"),
    gettext_noop("South"),
    gettext_noop("West"),
    gettext_noop("Zenith"),
)


def name_of(user: User | None, at_this_table: str) -> str:
    """An account has one name everywhere. A guest's belongs to the seat."""
    if user is None:
        return DELETED_PLAYER
    return (user.is_guest and at_this_table) or user.name


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """A match's seats, in order. A repeat gets a number, and never an account before a guest."""
    bot_names = iter(_BOT_NAMES)
    names = [next(bot_names) if seat.bot else name_of(seat.user, seat.name) for seat in seats]
    has_account = [seat.user is not None and not seat.user.is_guest for seat in seats]
    taken = set()
    for index in sorted(range(len(seats)), key=lambda index: not has_account[index]):
        plain, repeat = names[index], 1
        while name_key(names[index]) in taken:
            repeat += 1
            names[index] = f"{plain} {repeat}"
        taken.add(name_key(names[index]))
    return names
