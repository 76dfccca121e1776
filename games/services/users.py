"""What a change to an account means for its tables."""

from contextlib import suppress
from datetime import datetime

from django.db.models import F, Q

from accounts.models import User
from games.models import ChatLine, Match, Rating, Seat
from games.refusals import Refusal
from games.selectors.lobby import unfinished_codes
from games.services import absence
from games.services.changes import changing, refresh
from games.services.seat_links import move_seat


def show_details(*, user: User, now: datetime) -> None:
    """Puts a new name, or a guest's new standing as a member, on every table that shows it."""
    Match.objects.filter(pk__in=matches_showing(user)).update(revision=F("revision") + 1)
    for code in unfinished_codes(user.pk):
        refresh(code=code, now=now)


def matches_showing(user: User) -> list[int]:
    seated = Seat.objects.filter(user=user).values("match")
    spoke = ChatLine.objects.filter(user=user).values("match")
    return list(
        Match.objects.filter(Q(pk__in=seated) | Q(pk__in=spoke)).values_list("pk", flat=True)
    )


def leave_everywhere(*, user: User, now: datetime) -> None:
    for code in unfinished_codes(user.pk):
        with suppress(Refusal):
            absence.leave(code=code, user_id=user.pk, now=now)


def erase(*, user: User, now: datetime) -> None:
    """Runs in the transaction that deletes a user. Their seats stay, nameless, for the others."""
    leave_everywhere(user=user, now=now)
    matches = Match.objects.filter(pk__in=matches_showing(user))
    matches.update(revision=F("revision") + 1)
    ChatLine.objects.filter(user=user).delete()
    Seat.objects.filter(user=user).update(user=None)
    # Leaving may have ended a rated match, after Django listed what to delete with the user.
    Rating.objects.filter(user=user).delete()
    for code in matches.filter(finished_at=None).values_list("code", flat=True):
        refresh(code=code, now=now)


def take_over_seats(*, guest: User, user: User, now: datetime) -> None:
    """A guest who logs in stays in the matches that they are playing."""
    for code in unfinished_codes(guest.pk):
        with changing(code, now) as table:
            player = table.player_for(guest.pk)
            if player and not table.is_over and not table.player_for(user.pk, even_if_left=True):
                move_seat(table, player, user)
