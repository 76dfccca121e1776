"""Updates clubs when accounts and tables, which do not import clubs, send a signal."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.signals import Overlap, comparing_users, merging_guest
from clubs.models import ClubTable, Member, MemberState, Sitting
from clubs.presenters.lobby import calls_for, club_rows
from clubs.selectors.members import memberships_of
from clubs.selectors.pads import pads_played_by, sheets_at_nights
from clubs.services import membership, names, night_news, pad_tables, scores, series, tables, users
from games import signals
from games.models import Departure, Match
from games.models.table import Table
from pads import signals as pad_signals
from pads.models import Pad, Sheet


@receiver(comparing_users)
def compare_clubs(guest: User, user: User, **_: Any) -> Overlap:
    return users.overlap(guest=guest, user=user)


@receiver(merging_guest)
def keep_guests_clubs(guest: User, user: User, **_: Any) -> None:
    users.take_over_memberships(guest=guest, user=user, now=timezone.now())


@receiver(post_save, sender=User)
def follow_changed_user(
    instance: User, created: bool, raw: bool, update_fields: Collection[str] | None, **_: Any
) -> None:
    if created or raw:
        return
    if not instance.is_active:
        users.leave_every_club(user=instance, now=timezone.now())
    elif update_fields is None or "username" in update_fields:
        users.follow_account(user=instance)


@receiver(post_save, sender=Member)
def name_member(instance: Member, raw: bool, **_: Any) -> None:
    if not raw and instance.state in (MemberState.JOINED, MemberState.ASKED):
        names.claim_name(instance)


@receiver(pre_delete, sender=User)
def erase_deleted_user(instance: User, **_: Any) -> None:
    users.erase(user=instance, now=timezone.now())


@receiver(signals.guests_to_keep)
def keep_members(**_: Any) -> QuerySet[Member, Any]:
    """Keeps members, and anyone in the standings: a table with real cards gives nobody a seat."""
    belongs = Q(state__in=[MemberState.JOINED, MemberState.ASKED])
    has_played = Exists(Sitting.objects.filter(member=OuterRef("pk")))
    return Member.objects.filter(belongs | has_played, user__isnull=False).values("user")


@receiver(signals.match_ended)
def count_match(table: Table, now: datetime, **_: Any) -> None:
    scores.score_match(table, now)


@receiver(signals.rematch_made)
def list_rematch(table: Table, match: Match, **_: Any) -> None:
    tables.list_rematch(match_id=table.id, rematch_id=match.pk)


@receiver(post_save, sender=Departure)
def close_invitation(instance: Departure, created: bool, raw: bool, **_: Any) -> None:
    if created and not raw:
        tables.close_invitation(match_id=instance.match_id, user_id=instance.user_id)


@receiver(signals.upkeep_due)
def look_after_nights(now: datetime, **_: Any) -> None:
    series.extend_due(now=now)
    night_news.remind(now=now)


@receiver(signals.lobby_listing)
def add_to_the_lobby(request: HttpRequest, **_: Any) -> dict[str, Any]:
    user_id, now = request.user.pk, timezone.now()
    mine = list(memberships_of(user_id)) if user_id else []
    if not mine:
        return {}
    membership.note_visit(member=mine[-1], now=now)
    return {"clubs": club_rows(mine, now), **calls_for(user_id, now)}


@receiver(pad_signals.reading_pads)
def read_pads(pads: list[Pad], user_id: int | None, now: datetime, **_: Any) -> list[Sheet]:
    return sheets_at_nights(pads, user_id, now)


@receiver(pad_signals.listing_pads)
def list_pads(user_id: int, **_: Any) -> QuerySet[Sitting, Any]:
    return pads_played_by(user_id)


@receiver(pad_signals.locking_pad)
def lock_pads_club(code: str, **_: Any) -> None:
    pad_tables.lock_club(code)


@receiver(pad_signals.pad_changed)
def follow_pad(before: Pad, after: Pad, user_id: int | None, now: datetime, **_: Any) -> None:
    pad_tables.follow_change(before=before, after=after, user_id=user_id, now=now)


@receiver(post_delete, sender=ClubTable)
def delete_pad(instance: ClubTable, **_: Any) -> None:
    """A night's pad has no names of its own, so it cannot outlive its club."""
    if instance.pad_id:
        Pad.objects.filter(pk=instance.pad_id).delete()
