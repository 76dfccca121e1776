"""Calls last deal at every table of a night's round."""

from datetime import datetime

from django.utils.translation import gettext as _

from clubs.models import Member
from clubs.selectors.nights import night_of, tables_in_play
from clubs.services.changes import as_organiser
from games.exceptions import Conflict
from games.services import bulk_seating
from pads.models import Pad


def call(*, by: Member, number: int, now: datetime) -> None:
    """Calls it at one match at a time. Calling again reaches any that a crash left out."""
    with as_organiser(by) as club:
        tables = tables_in_play(club).filter(night=night_of(club, number))
        if not tables.exists():
            raise Conflict(_("No table is in play."))
        Pad.objects.filter(club_table__in=tables).update(last_deal_called=True)
        codes = list(tables.exclude(match=None).values_list("match__code", flat=True))
    for code in codes:
        bulk_seating.call_last_deal(code=code, now=now)
