"""Reads a club's tables, and invitations to them."""

from django.db.models import Count, Exists, F, OuterRef, QuerySet

from clubs.models import Club, ClubTable, Invitation, MemberState, Night
from games.models import Departure, Seat, Status


def unfinished_tables(club: Club) -> QuerySet[ClubTable]:
    """Returns the tables that members made outside any night, the latest first."""
    tables = club.tables.filter(ended_at=None, round=0).exclude(match__status=Status.CANCELLED)
    return tables.order_by("-match")


def past_tables(club: Club) -> QuerySet[ClubTable]:
    return club.tables.filter(ended_at__isnull=False).select_related("pad").order_by("-ended_at")


def tables_in_round(night: Night) -> QuerySet[ClubTable]:
    return night.tables.filter(round=night.round).select_related("pad").order_by("number")


def unanswered_invitations() -> QuerySet[Invitation]:
    """Returns those that can still be accepted. Sitting down in any way answers one."""
    theirs = {"match": OuterRef("match"), "user": OuterRef("member__user")}
    return Invitation.objects.alias(taken=Count("match__seats")).filter(
        ~Exists(Seat.objects.filter(**theirs)),
        ~Exists(Departure.objects.filter(**theirs, reason=Departure.Reason.REMOVED)),
        declined=False,
        member__state=MemberState.JOINED,
        match__status=Status.WAITING,
        taken__lt=F("match__size"),
    )


def invitations_to(user_id: int | None) -> QuerySet[Invitation]:
    """Returns those that the user has yet to answer, oldest first."""
    mine = unanswered_invitations().filter(member__user=user_id).order_by("pk")
    return mine.select_related("match", "sender__user", "sender__club")


def invitations_from(user_id: int, match_id: int) -> QuerySet[Invitation]:
    sent = Invitation.objects.filter(match=match_id, sender__user=user_id)
    return sent.select_related("member__user").order_by("pk")
