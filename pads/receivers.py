"""Keeps a guest's pads with them, and adds pads to the lobby."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.signals import counting_matches, merging_guest
from games.signals import guests_to_keep, lobby_listing
from pads.models import Pad
from pads.presenters.rows import row_for
from pads.selectors.sheets import pads_of, sheets_of

_IN_THE_LOBBY = 3


@receiver(counting_matches)
def count_pads(guest: User, **_: Any) -> int:
    return pads_of(guest.pk).count()


@receiver(merging_guest)
def keep_guests_pads(guest: User, user: User, **_: Any) -> None:
    guest.pads.update(keeper=user)


@receiver(guests_to_keep)
def keep_keepers(**_: Any) -> QuerySet[Pad, Any]:
    return Pad.objects.filter(keeper__isnull=False).values("keeper")


@receiver(lobby_listing)
def add_to_the_lobby(request: HttpRequest, **_: Any) -> dict[str, Any]:
    if not (user_id := request.user.pk):
        return {}
    unfinished = pads_of(user_id).filter(finished_at=None)[:_IN_THE_LOBBY]
    return {"pads": list(map(row_for, sheets_of(unfinished, user_id, timezone.now())))}
