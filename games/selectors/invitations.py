"""Reads invitations and blocks."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Block, Match, Seat, SeatInvitation, Status


def blocked_with(user_id: int) -> set[int]:
    """Returns everyone whom the user has blocked, or who has blocked them."""
    pairs = Block.objects.filter(Q(user=user_id) | Q(blocked=user_id)).values_list(
        "user", "blocked"
    )
    return {each for pair in pairs for each in pair} - {user_id}


def blocked_by(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk__in=Block.objects.filter(user=user_id).values("blocked"))


def invitations_at(
    match_ids: Collection[int], recipient_id: int
) -> dict[int | None, SeatInvitation]:
    """Returns the user's invitation to each of those tables that has one."""
    theirs = SeatInvitation.objects.filter(match__in=match_ids, recipient=recipient_id)
    return {each.match_id: each for each in theirs.select_related("sender")}


def open_invitations(sender_id: int, recipient_id: int) -> QuerySet[Match]:
    """Returns the tables where a seat is still kept on the sender's invitation."""
    sent = SeatInvitation.objects.filter(sender=sender_id, recipient=recipient_id)
    kept = Seat.objects.filter(user=recipient_id, reserved=True, match__in=sent.values("match"))
    return Match.objects.filter(pk__in=kept.values("match"), status=Status.WAITING).order_by("pk")


def untold_refusals(sender_id: int) -> QuerySet[SeatInvitation]:
    untold = SeatInvitation.objects.filter(sender=sender_id, is_news=True)
    return untold.select_related("recipient").order_by("pk")


def have_played(user_id: int, other_id: int) -> bool:
    theirs = Seat.objects.filter(user=user_id, finished_at__isnull=False)
    return theirs.filter(match__seats__user=other_id).exists()
