"""Reads pads, each with its names and what its reader may do."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, cast

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import override

from pads import signals
from pads.exceptions import NoSuchPad
from pads.models import Pad, Sheet

_READ_AT_ONCE = 50


def sheet_with(code: str, user_id: int | None, now: datetime, *, lock: bool = False) -> Sheet:
    pads = Pad.objects.select_for_update(no_key=True) if lock else Pad.objects.all()
    found = sheets_of(pads.filter(code=code), user_id, now)
    if not found:
        raise NoSuchPad
    return found[0]


def sheets_of(pads: Iterable[Pad], user_id: int | None, now: datetime) -> list[Sheet]:
    pads = list(pads)
    sheets = {pad.pk: _kept(pad, user_id) for pad in pads if pad.keeper_id}
    if others := [pad for pad in pads if not pad.keeper_id]:
        for _receiver, more in signals.reading_pads.send(
            Pad, pads=others, user_id=user_id, now=now
        ):
            sheets |= {sheet.pad.pk: sheet for sheet in cast(list[Sheet], more)}
    return [sheets[pad.pk] for pad in pads if pad.pk in sheets]


def _kept(pad: Pad, user_id: int | None) -> Sheet:
    refusal = _("Only whoever started this pad can change it.")
    return Sheet(pad, pad.names, "" if pad.keeper_id == user_id else refusal)


def pads_of(user_id: int) -> QuerySet[Pad]:
    """Returns the pads that they keep, and those that they played at, the latest first."""
    answers = signals.listing_pads.send(Pad, user_id=user_id)
    played = [cast(QuerySet[Pad, Any], ids) for _receiver, ids in answers]
    kept = Pad.objects.filter(keeper=user_id).values("pk")
    return Pad.objects.filter(pk__in=kept.union(*played)).order_by("-pk")


def every_sheet_of(user_id: int, language: str, now: datetime) -> Iterator[Sheet]:
    """Yields them in a given language, since a download is read after its view returns."""
    left = pads = pads_of(user_id)
    while batch := list(left[:_READ_AT_ONCE]):
        with override(language):
            sheets = sheets_of(batch, user_id, now)
        yield from sheets
        left = pads.filter(pk__lt=batch[-1].pk)
