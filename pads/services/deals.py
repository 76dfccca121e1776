"""Enters, changes and removes a pad's deals.

Each request says what its page showed. One that has been overtaken is refused, and one that asks
for what is already so does nothing, so no entry is lost or repeated.
"""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.exceptions import Conflict
from pads import limits
from pads.exceptions import NoSuchDeal, Overtaken
from pads.models import Line, Pad
from pads.services.changes import changing_pad


def add(
    *, code: str, user_id: int | None, key: int, points: Sequence[int], now: datetime
) -> Line | None:
    """Adds the deal that would get this key. If it is there already, returns that instead."""
    with changing_pad(code, user_id, now) as sheet:
        pad = sheet.pad
        if (line := pad.line_with(key)) and line.points == tuple(points):
            return line
        if key != pad.next_key or len(points) != len(set(pad.sides)):
            raise Overtaken
        _require_room(pad)
        pad.deals.append([key, list(points)])
        pad.next_key += 1
        pad.stopped |= pad.last_deal_called
    return None


def _require_room(pad: Pad) -> None:
    if pad.has_all_its_deals:
        raise Conflict(_("This match has all its deals. Change one of them instead."))
    if len(pad.deals) >= limits.MOST_DEALS:
        refusal = ngettext(
            "A pad holds %(most)s deal at most. End this match, and start another.",
            "A pad holds %(most)s deals at most. End this match, and start another.",
            limits.MOST_DEALS,
        )
        raise Conflict(refusal % {"most": limits.MOST_DEALS})


def change(
    *, code: str, user_id: int | None, key: int, was: str, points: Sequence[int], now: datetime
) -> None:
    """`was` is the `version` of the deal that is meant."""
    with changing_pad(code, user_id, now) as sheet:
        line = sheet.pad.line_with(key)
        if line is None:
            raise NoSuchDeal
        if line.version != was and line.points != tuple(points):
            raise Overtaken
        sheet.pad.deals[line.number - 1] = [key, list(points)]


def remove(*, code: str, user_id: int | None, key: int, was: str, now: datetime) -> Line | None:
    """Returns the deal, unless it had gone already."""
    with changing_pad(code, user_id, now) as sheet:
        if line := sheet.pad.line_with(key):
            if line.version != was:
                raise Overtaken
            del sheet.pad.deals[line.number - 1]
    return line
