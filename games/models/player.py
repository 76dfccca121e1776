"""One seat of a `Table`."""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import BotSpeed
from accounts.text import UNNAMED
from games.models.default_names import numbered

# With no socket and no request for this long, a player is no longer online.
AWAY_AFTER = timedelta(seconds=30)


class Player(NamedTuple):
    """A seat, and whoever is in it."""

    seat_id: int
    position: int  # Until the match starts, seats before it may be free.
    side: int | None  # Once it has started.
    name: str  # Unique at the table: the plain name, and its number if that is over 1.
    plain_name: str
    name_number: int
    user_id: int | None
    guest_name: str  # As typed, or blank for anyone but a guest.
    bot: str
    reserved: bool
    ready: bool
    online: bool
    timeouts: int
    covered: bool
    left: bool
    silenced: bool
    blind: bool
    missed_result: bool
    place: int | None
    rating_before: int | None
    rating_after: int | None
    removed: bool  # They have left because the host removed them.
    left_at_version: int
    takebacks: int
    ungranted_requests: int
    short_breaks: int
    on_a_break: bool  # The whole table is, so nobody is away.
    agreed_to: str = ""  # The `Table.seating` that they are content to start with.
    language: str = ""  # To render pushes in. Blank for English.
    bot_speed: str = BotSpeed.NORMAL  # The one that they would like.

    @property
    def is_guest(self) -> bool:
        return bool(self.guest_name)

    @property
    def bot_name(self) -> str:
        return self.plain_name if self.bot else ""

    def translated(self) -> "Player":
        if not self.is_named_by_the_site:
            return self
        return self._replace(name=numbered(_(self.plain_name), self.name_number))

    @property
    def is_named_by_the_site(self) -> bool:
        return self.user_id is None or self.guest_name == UNNAMED

    @property
    def is_person(self) -> bool:
        """Says whether a person still has the seat."""
        return self.user_id is not None and not self.left

    @property
    def is_automatic(self) -> bool:
        return self.covered or self.blind or not self.is_person

    @property
    def was_away(self) -> bool:
        """Says whether they were away, and have not finished a turn since."""
        return self.is_person and (self.covered or self.timeouts > 0 or self.missed_result)

    @property
    def is_awaited(self) -> bool:
        """Says whether the next deal waits for them."""
        return not (self.ready or self.is_automatic)
