"""What each seat is called."""

from collections.abc import Iterable

from accounts.text import DELETED_PLAYER, name_key
from games.models import Seat

_BOT_NAMES = ("North", "East", "South", "West", "Zenith")


def seat_names(seats: Iterable[Seat]) -> list[str]:
    """A match's seats, in order. Guests may share a name, so a repeat gets a number."""
    bot_names = iter(_BOT_NAMES)
    names, taken = [], set()
    for seat in seats:
        name = plain = next(bot_names) if seat.bot else str(seat.user or DELETED_PLAYER)
        repeat = 1
        while name_key(name) in taken:
            repeat += 1
            name = f"{plain} {repeat}"
        taken.add(name_key(name))
        names.append(name)
    return names
