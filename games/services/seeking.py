"""Find an opponent: takes a seat at the public table that has waited longest, or opens one."""

from contextlib import suppress
from datetime import datetime, timedelta

from accounts.models import User
from games.engine.game import AnyGame
from games.exceptions import Refusal
from games.models import SeekLock, Status
from games.models.table import Table
from games.models.terms import DAY, PUBLIC_CLOCK, Terms
from games.selectors.lobby import my_matches
from games.selectors.seeking import attended_matches
from games.selectors.tables import get_table
from games.services import presence, seating
from games.services.changes import changing_table, preventing_deletion, update_match

# A second tap, or a tap just as someone sits down, leads to the match that has begun.
_JUST_FOUND = timedelta(minutes=1)


def find_opponent(*, user: User, game: AnyGame, now: datetime) -> str:
    """Returns the code of the table where the user now sits."""
    with preventing_deletion(user):
        SeekLock.objects.select_for_update().get_or_create(game=game.key)
        mine = _my_public_table(user, game, now)
        if mine and (len(mine.people) > 1 or not mine.is_waiting):
            return mine.code
        found = _sit_down(user, game, now)
        if found and mine and mine.is_seek:
            with changing_table(mine.code, now):
                update_match(mine, status=Status.CANCELLED)
        if found:
            return found
        if mine:
            return presence.note_request(table=mine, user_id=user.pk, now=now).code
        terms = Terms.usual(game, size=game.rulebook.seats[0], public=True, clock=PUBLIC_CLOCK)
        return seating.create_table(host=user, terms=terms, is_seek=True, now=now).code


def _my_public_table(user: User, game: AnyGame, now: datetime) -> Table | None:
    """Locks and returns the one where they already wait with nobody absent, or have just begun."""
    public = my_matches(user.pk).filter(game=game.key, public=True, clock__lt=DAY)
    public = public.filter(seats__user=user, seats__reserved=False)
    lately = public.exclude(status=Status.PLAYING, started_at__lt=now - _JUST_FOUND)
    for code in lately.values_list("code", flat=True):
        table = get_table(code, lock=True)
        others = [person for person in table.people if person.user_id != user.pk]
        if table.is_waiting and not all(person.online for person in others):
            continue
        if table.is_waiting or (table.is_playing and others):
            return table
    return None


def _sit_down(user: User, game: AnyGame, now: datetime) -> str | None:
    matches = attended_matches(user.pk, not user.is_guest, now).filter(game=game.key)
    for code in matches.values_list("code", flat=True):
        # Someone who has the link may take its last seat first.
        with suppress(Refusal):
            seating.join(code=code, user=user, allow_namesake=True, now=now)
            return code
    return None
