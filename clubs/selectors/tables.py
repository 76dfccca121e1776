"""Reads a club's tables, and invitations to them."""

from django.db.models import Count, Exists, F, OuterRef, QuerySet

from clubs.models import Club, Invitation, MemberState
from games.models import Departure, Match, Seat, Status


def unfinished_matches(club: Club) -> QuerySet[Match]:
    """Returns the matches that members made outside any night, the latest first."""
    tables = club.tables.filter(ended_at=None, round=0).values("match")
    return Match.objects.filter(pk__in=tables).exclude(status=Status.CANCELLED).order_by("-pk")


def past_matches(club: Club) -> QuerySet[Match]:
    ended = Match.objects.filter(club_table__club=club, club_table__ended_at__isnull=False)
    return ended.order_by("-club_table__ended_at")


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
