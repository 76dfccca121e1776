"""What a change to an account means for its tables."""

from contextlib import suppress
from datetime import datetime

from django.db.models import F, Q

from accounts.models import User
from games.models import ChatLine, Departure, Match, Rating, Seat
from games.refusals import Refusal
from games.selectors.lobby import unfinished_codes
from games.services import absence
from games.services.changes import acting_as, changing, refresh, update_match, update_seat
from games.services.seat_links import move_seat


def show_details(*, user: User, now: datetime) -> None:
    """Puts a new name, or a guest's new standing as a member, on every table that shows it."""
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
    for code in unfinished_codes(user.pk):
        with suppress(Refusal):
            absence.leave(code=code, user_id=user.pk, now=now)


def erase(*, user: User, now: datetime) -> None:
    """Runs in the transaction that deletes a user. Their seats stay, nameless, for the others."""
    # Anyone who is sitting down as them finishes first, or is refused.
    list(User.objects.select_for_update(no_key=True).filter(pk=user.pk).values("pk"))
    leave_everywhere(user=user, now=now)
    matches = Match.objects.filter(pk__in=matches_showing(user))
    matches.update(revision=F("revision") + 1)
    ChatLine.objects.filter(user=user).delete()
    Seat.objects.filter(user=user).update(user=None, name="", name_key="")
    Departure.objects.filter(user=user).delete()
    # Leaving may have ended a rated match, after Django listed what to delete with the user.
    Rating.objects.filter(user=user).delete()
    for code in matches.filter(finished_at=None).values_list("code", flat=True):
        refresh(code=code, now=now)


def take_over_seats(*, guest: User, user: User, now: datetime) -> None:
    """A guest who logs in brings every match along, but for one where the account also sat."""
    for code in list(guest.seats.order_by("pk").values_list("match__code", flat=True)):
        with acting_as(user), changing(code, now) as table:
            player = table.player_for(guest.pk, even_if_left=True)
            own = table.player_for(user.pk, even_if_left=True)
            if player and not own:
                move_seat(table, player, user)
            elif player and own and own.is_person:
                update_seat(own, reserved=own.reserved and player.reserved)
                if table.host_id == guest.pk:
                    update_match(table, host=user)
    leave_everywhere(user=guest, now=now)
    known = Q(match__seats__user=user) | Q(match__departures__user=user)
    Departure.objects.filter(pk__in=guest.departures.exclude(known).values("pk")).update(user=user)
