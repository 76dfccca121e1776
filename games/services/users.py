"""Updates a user's tables when they are renamed, banned, deleted or merged."""

import re
from contextlib import suppress
from datetime import datetime

from django.db.models import F, Q

from accounts.models import User
from accounts.text import name_key
from games.exceptions import Refusal
from games.models import ChatLine, Departure, Match, Rating, Seat
from games.selectors.lobby import unfinished_codes
from games.services import absence
from games.services.changes import changing_table, refresh
from games.services.groups import leave_groups
from games.services.seat_links import move_seat, return_unplayed_seats


def show_details(*, user: User, now: datetime) -> None:
    """Refreshes every table that shows the user, after they are renamed or sign up."""
    Match.objects.filter(pk__in=matches_showing(user)).update(revision=F("revision") + 1)
    for code in unfinished_codes(user.pk):
        refresh(code=code, now=now)


def matches_showing(user: User) -> list[int]:
    seated = Seat.objects.filter(user=user).values("match")
    spoke = ChatLine.objects.filter(user=user).values("match")
    left = Departure.objects.filter(user=user).values("match")
    showing = Match.objects.filter(Q(pk__in=seated) | Q(pk__in=spoke) | Q(pk__in=left))
    return list(showing.values_list("pk", flat=True))


def leave_everywhere(*, user: User, now: datetime) -> None:
    return_unplayed_seats(user=user, now=now)
    for code in unfinished_codes(user.pk):
        with suppress(Refusal):
            absence.leave(code=code, user_id=user.pk, now=now)


def erase(*, user: User, now: datetime) -> None:
    """Runs in the transaction that deletes a user. Their seats stay, nameless, for the others."""
    # Anyone who is sitting down as them finishes first, or is refused.
    list(User.objects.select_for_update(no_key=True).filter(pk=user.pk).values("pk"))
    _clear_titles(user)
    leave_everywhere(user=user, now=now)
    leave_groups(user.pk)
    matches = Match.objects.filter(pk__in=matches_showing(user))
    matches.update(revision=F("revision") + 1)
    ChatLine.objects.filter(user=user).delete()
    Seat.objects.filter(user=user).update(user=None, name="", name_key="")
    Departure.objects.filter(user=user).delete()
    # Leaving may have ended a rated match, after Django listed what to delete with the user.
    Rating.objects.filter(user=user).delete()
    for code in matches.filter(finished_at=None).values_list("code", flat=True):
        refresh(code=code, now=now)


def _clear_titles(user: User) -> None:
    """Clears each title that they typed as the host, or that names them, as “Anns Tisch” does."""
    names = {user.name, *user.seats.exclude(name="").values_list("name", flat=True)}
    naming = re.compile("|".join(rf"(?<!\w){re.escape(name_key(name))}s?(?!\w)" for name in names))
    titled = Match.objects.filter(pk__in=matches_showing(user), venue_path="").exclude(name="")
    theirs = [
        pk
        for pk, host_id, title in titled.values_list("pk", "host", "name")
        if host_id == user.pk or naming.search(name_key(title))
    ]
    Match.objects.filter(pk__in=theirs).update(name="", name_key="", revision=F("revision") + 1)


def have_sat_together(one: User, other: User) -> bool:
    """Says whether they ever shared a table. A seat that a link passed between them is one seat."""
    theirs = _places_of(other)
    return any(
        match in theirs and (seat is None or seat != theirs[match])
        for match, seat in _places_of(one).items()
    )


def _places_of(user: User) -> dict[int, int | None]:
    """Returns the seat that they have or had at each table, or None if it is gone."""
    places: dict[int, int | None] = dict(user.departures.values_list("match", "seat"))
    return places | dict(user.seats.values_list("match", "pk"))


def take_over_seats(*, guest: User, user: User, now: datetime) -> None:
    """Gives the user every match of a guest with whom they have never sat."""
    for code in list(guest.seats.order_by("pk").values_list("match__code", flat=True)):
        with changing_table(code, now) as table:
            if player := table.player_for(guest.pk, even_if_left=True):
                move_seat(table, player, user)
    Match.objects.filter(pk__in=matches_showing(guest)).update(revision=F("revision") + 1)
    ChatLine.objects.filter(user=guest).update(user=user)
    known = Q(match__seats__user=user) | Q(match__departures__user=user)
    Departure.objects.filter(pk__in=guest.departures.exclude(known).values("pk")).update(user=user)
    guest.departures.all().delete()
