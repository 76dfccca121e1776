"""What each seat is called."""

from collections.abc import Collection, Iterator, Sequence

from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from accounts.models import User
from accounts.text import DELETED_PLAYER, UNNAMED, spelling_of
from games.models import Seat
from games.models.default_names import site_name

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
    """An account has one name everywhere. A guest's belongs to the seat."""
    if user is None:
        return DELETED_PLAYER
    return (user.is_guest and at_this_table) or user.name


def translated(name: str, user: User | None, at_this_table: str) -> str:
    """Translated if the site gave it. A name that a person chose never is."""
    is_given = user is None or (user.is_guest and name_of(user, at_this_table) == UNNAMED)
    return site_name(name) if is_given else name


def given_names() -> dict[str, str]:
    """The names that a history is searched by, as the site stores them and as they are read."""
    bots = {
        f"{name} ({level} bot)": f"{site_name(name)} ({kind})"
        for name in _BOT_NAMES
        for level, kind in BOT_KINDS.items()
    }
    return bots | {UNNAMED: site_name(UNNAMED)}


def spare_bot_names(taken: Collection[str]) -> Iterator[str]:
    """Bots whose seats store no name take these, in order."""
    return (name for name in _BOT_NAMES if name not in taken)


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """A match's seats, in order. Whoever had a name first keeps it, and a repeat gets a number."""
    spare = spare_bot_names({seat.name for seat in seats if seat.bot})
    names = [
        (seat.name or next(spare)) if seat.bot else name_of(seat.user, seat.name) for seat in seats
    ]
    taken = set()
    for index in sorted(range(len(seats)), key=lambda index: _precedence(seats[index])):
        plain, repeat = names[index], 1
        while spelling_of(names[index]) in taken:
            repeat += 1
            names[index] = f"{plain} {repeat}"
        taken.add(spelling_of(names[index]))
    return names


def _precedence(seat: Seat) -> tuple[bool, bool]:
    """A guest can sit down only under a name that is free, so an account's came later."""
    return seat.user is None, seat.user is None or not seat.user.is_guest
