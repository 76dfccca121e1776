"""Opens a night's table on real cards, which has a score pad in place of a match."""

from collections.abc import Sequence
from datetime import datetime

from clubs.models import ClubTable, Night, Sitting
from games.services.seating import choose_first_dealer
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
