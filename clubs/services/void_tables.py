"""Lets a night go on after a void: it ends what is still in play, and adds a round."""

from datetime import datetime

from django.utils.translation import gettext as _

from clubs.models import Club, Member
from clubs.selectors.nights import night_of, tables_in_play
from clubs.selectors.results import rounds_with_another
from clubs.services import pad_tables
from clubs.services.changes import as_organiser
from games.exceptions import Conflict
from games.services.finish import end_table


def end_those_in_play(club: Club, now: datetime) -> None:
    """Frees their players for the round that is being seated. The club must be locked."""
    tables = list(tables_in_play(club).filter(void=True).select_related("match", "pad", "night"))
    # Matches first: stopping a pad locks the season, and no table may be locked after that.
    for table in tables:
        if table.match:
            end_table(code=table.match.code, now=now)
    for table in tables:
        if table.pad:
            pad_tables.stop(table, now)


def add_round(*, by: Member, number: int, rounds: int) -> None:
    """Makes up for a void round. Given the rounds that are meant, a second tap does nothing."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        if night.rounds >= rounds and not night.closed:
            return
        if rounds_with_another(night) != rounds:
            raise Conflict(
                _("A round can be added only to the latest night, to make up for a void one.")
            )
        night.rounds, night.closed, night.drawn = rounds, False, []
        night.save()
