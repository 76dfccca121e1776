"""Works out the name of each seat, person and bot."""

from collections.abc import Collection, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from accounts.models import User
from accounts.text import DELETED_PLAYER, UNNAMED, spelling_of
from games.models import Seat
from games.models.default_names import numbered

_BOT_NAMES = (
    gettext_noop("North"),
    gettext_noop("East"),
    gettext_noop("South"),
    gettext_noop("West"),
    gettext_noop("Zenith"),
)


LEVEL_NAMES = {
    "easy": pgettext_lazy("a bot’s level", "Easy"),
    "medium": pgettext_lazy("a bot’s level", "Medium"),
    "hard": pgettext_lazy("a bot’s level", "Hard"),
}
BOT_KINDS = {
    "easy": gettext_lazy("easy bot"),
    "medium": gettext_lazy("medium bot"),
    "hard": gettext_lazy("hard bot"),
}


def name_of(user: User | None, at_this_table: str) -> str:
    """Returns an account's one name, or the name that a guest has at this table."""
    if user is None:
        return DELETED_PLAYER
    return (user.is_guest and at_this_table) or user.name


def display_name(user: User | None, at_this_table: str = "") -> str:
    """Returns their name, translated if the site gave it. One that a person chose never is."""
    name = name_of(user, at_this_table)
    return _(name) if user is None or (user.is_guest and name == UNNAMED) else name


def default_name_translations() -> dict[str, str]:
    """Maps the site's names for bots and guests, as stored for searching, to their translations."""
    bots = {
        f"{name} ({level} bot)": f"{_(name)} ({kind})"
        for name in _BOT_NAMES
        for level, kind in BOT_KINDS.items()
    }
    return bots | {UNNAMED: _(UNNAMED)}


def spare_bot_names(taken: Collection[str]) -> Iterator[str]:
    """Yields the bots' names that are not taken, in order."""
    return (name for name in _BOT_NAMES if name not in taken)


def seat_names(seats: Sequence[Seat]) -> list[tuple[str, int]]:
    """Returns each seat's name and number. Whoever had a name first is 1, and a repeat is more."""
    spare = spare_bot_names({seat.name for seat in seats if seat.bot})
    names = [
        (seat.name or next(spare)) if seat.bot else name_of(seat.user, seat.name) for seat in seats
    ]
    numbers, taken = [1] * len(seats), set()
    for index in sorted(range(len(seats)), key=lambda index: _precedence(seats[index])):
        while (spelling := spelling_of(numbered(names[index], numbers[index]))) in taken:
            numbers[index] += 1
        taken.add(spelling)
    return list(zip(names, numbers, strict=True))


def _precedence(seat: Seat) -> tuple[bool, bool]:
    """Guests come first: they can only sit under a free name, so an account's came later."""
    return seat.user is None, seat.user is None or not seat.user.is_guest
