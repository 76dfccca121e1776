"""Adds to a night's log of changes. The caller holds the club's lock."""

from datetime import datetime
from typing import Any

from django.utils.translation import ngettext

from clubs import limits
from clubs.models import Amendment, ClubTable, Member, Night
from games.exceptions import Conflict


def log(night: Night, kind: Amendment.Kind, *, by: Member, now: datetime, **details: Any) -> None:
    if night.amendments.count() >= limits.MOST_AMENDMENTS:
        refusal = ngettext(
            "A night’s results can have %(most)s change at most. It can still be undone.",
            "A night’s results can have %(most)s changes at most. They can still be undone.",
            limits.MOST_AMENDMENTS,
        )
        raise Conflict(refusal % {"most": limits.MOST_AMENDMENTS})
    night.amendments.create(kind=kind, made_by=by, made_at=now, **details)


def log_pad_change(
    *, table: ClubTable, by: Member, before: dict[str, Any], after: dict[str, Any], now: datetime
) -> None:
    """Logs a change to a score pad whose match was over, with its entries before and after."""
    assert table.night is not None
    details = {"round": table.round, "table": table, "before": before, "after": after}
    log(table.night, Amendment.Kind.PAD_CHANGE, by=by, now=now, **details)
