"""Locks a pad for a change, checks who asks, and stores it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import datetime

from django.db import transaction

from games.exceptions import NotAllowed
from pads import signals
from pads.models import Pad, Sheet
from pads.selectors.sheets import sheet_with


@contextmanager
def changing_pad(code: str, user_id: int | None, now: datetime) -> Iterator[Sheet]:
    with transaction.atomic():
        signals.locking_pad.send(Pad, code=code)
        sheet = sheet_with(code, user_id, now, lock=True)
        if sheet.refusal:
            raise NotAllowed(sheet.refusal)
        before = deepcopy(sheet.pad)
        yield sheet
        store(sheet.pad, now, can_reopen=sheet.can_reopen)
        signals.pad_changed.send(Pad, before=before, after=sheet.pad, user_id=user_id, now=now)


def store(pad: Pad, now: datetime, *, can_reopen: bool = True) -> None:
    """Saves a locked pad, and notes whether its match is over."""
    if pad.finished_at and not pad.is_over and not can_reopen:
        pad.stopped = True
    pad.changed_at, pad.finished_at = now, (pad.finished_at or now) if pad.is_over else None
    pad.save()
