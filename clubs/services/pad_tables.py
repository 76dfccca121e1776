"""Opens and follows a night's table on real cards, which has a score pad in place of a match."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from clubs.models import ClubTable, Night, Sitting
from clubs.selectors.members import find_member
from clubs.selectors.pads import CORRECTED, can_reopen, night_going_on
from clubs.services.amendment_log import log_pad_change
from clubs.services.changes import changing_club
from clubs.services.scores import score_pad
from games.exceptions import Conflict
from games.services.seating import choose_first_dealer
from pads.models import Pad
from pads.services.changes import store
from pads.services.opening import open_pad


def open_table(night: Night, number: int, member_ids: Sequence[int], now: datetime) -> ClubTable:
    """Seats the members, clockwise, in the night's latest round. The club must be locked."""
    size = len(member_ids)
    terms = night.terms._replace(size=size)
    pad = open_pad(terms=terms, first_dealer=choose_first_dealer(size), now=now)
    table = night.tables.create(club_id=night.club_id, pad=pad, round=night.round, number=number)
    Sitting.objects.bulk_create(
        Sitting(table=table, member_id=member_id, position=position)
        for position, member_id in enumerate(member_ids)
    )
    return table


def lock_club(code: str) -> None:
    """Locks the club whose night has this pad, if any, for the rest of the transaction."""
    if club_id := ClubTable.objects.filter(pad__code=code).values_list("club", flat=True).first():
        with changing_club(club_id):
            pass


def follow_change(*, before: Pad, after: Pad, user_id: int | None, now: datetime) -> None:
    """Scores a night's pad that someone has changed. If its match was over, members are shown."""
    table = ClubTable.objects.filter(pad=after).select_related("club", "night").first()
    if table is None:
        return
    table.pad = after
    if before.is_over and before.entries != after.entries:
        by = find_member(table.club, user_id)
        assert by is not None
        log_pad_change(table=table, by=by, before=before.entries, after=after.entries, now=now)
    if before.is_over or after.is_over:
        _settle(table, after)


def stop(table: ClubTable, now: datetime) -> None:
    """Ends the table's match on its totals as they stand. The club must be locked."""
    pad = _locked_pad(table)
    if not pad.is_over:
        pad.stopped = True
        store(pad, now)
        _settle(table, pad)


def restore(
    table: ClubTable, *, expected: Mapping[str, Any], entries: Mapping[str, Any], now: datetime
) -> None:
    """Gives the pad back the entries that it had before a change. The club must be locked."""
    if table.correction:
        raise Conflict(CORRECTED)
    pad = _locked_pad(table)
    if pad.deals != expected["deals"]:
        raise Conflict(_("That score pad has been changed since. Change it on the pad itself."))
    pad.deals, pad.stopped = entries["deals"], entries["stopped"]
    store(pad, now, can_reopen=can_reopen(table, night_going_on(table.club, now)))
    _settle(table, pad)


def _locked_pad(table: ClubTable) -> Pad:
    table.pad = pad = Pad.objects.select_for_update(no_key=True, of=["self"]).get(club_table=table)
    return pad


def _settle(table: ClubTable, pad: Pad) -> None:
    ClubTable.objects.filter(pk=table.pk).update(ended_at=pad.finished_at)
    score_pad(table)
