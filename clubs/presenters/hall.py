"""What the hall's screen shows of a night, and the printer of a round. It names nobody “You”."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from clubs.models import Night
from clubs.presenters.results import People, ResultRow, result_row
from clubs.selectors import standings
from clubs.selectors.members import people_of
from clubs.selectors.nights import expected_at
from clubs.selectors.results import SeatedTable, tables_of_round
from clubs.selectors.snapshots import SHARED_FOR_SECONDS
from games.presenters.wording import join_names

# With more, people find themselves sooner in a list of names than by reading every table.
_MOST_TO_READ_BY_TABLE = 32
_MOST_WINNERS_NAMED = 3


class NamedSeat(NamedTuple):
    name: str
    table: int


def seating_context(night: Night, tables: Sequence[SeatedTable], people: People) -> dict[str, Any]:
    """Returns the round by table, and if it is large by name too."""
    table_of = {pk: table.row.number for table in tables for pk in table.members.values()}
    names = [NamedSeat(each.name, table_of[pk]) for pk, each in people.items() if pk in table_of]
    return {
        "rows": [result_row(night, table, people) for table in tables],
        "names": names if len(names) > _MOST_TO_READ_BY_TABLE else [],
    }


def shared_hall_context(night: Night, now: datetime) -> dict[str, Any]:
    """Lets screens that ask together share one reading, until a change or a table's end."""
    club, ended = night.club, night.tables.exclude(ended_at=None).count()
    moment = now.timestamp() // SHARED_FOR_SECONDS
    return _cached(night, (club.code, club.revision, ended, get_language(), moment))


@lru_cache(maxsize=16)
def _cached(night: Night, _valid_for: object) -> dict[str, Any]:
    return _hall_context(night, people_of(night.club, timezone.now()))


def _hall_context(night: Night, people: People) -> dict[str, Any]:
    """Returns the seating while a round is on, and the standings once anyone has a result."""
    tables = tables_of_round(night, night.round) if night.round else []
    playing = sum(not (table.row.ended_at or table.row.void) for table in tables)
    seating = seating_context(night, tables, people)
    lines = standings.of_night(night, people) if night.round else []
    has_results = any(line.played for line in lines)
    # As a large round begins, everyone needs their table at once, so that list has the screen.
    is_sitting_down = bool(seating["names"]) and playing == len(tables)
    coming = set() if night.round or night.closed else set(expected_at(night))
    shown: dict[str, Any] = {
        "headline": _headline(night, len(tables), playing, lines),
        "coming": [person.name for person in people.values() if person.id in coming],
        # Between rounds, a small night has room for its results, and a large one does not.
        "rows": [] if seating["names"] else seating["rows"],
        "names": seating["names"] if playing or not has_results else [],
        "lines": lines if has_results and not is_sitting_down else [],
    }
    facts = [str(night), night.club.name, night.starts_at, night.round, night.rounds]
    facts += [shown["headline"], shown["coming"], shown["names"], *map(_as_shown, shown["rows"])]
    facts += [(line.person.name, line._replace(person=None)) for line in shown["lines"]]
    return shown | {"night": night, "seen": sha256(repr(facts).encode()).hexdigest()[:16]}


def _as_shown(row: ResultRow) -> object:
    return row.sides, row.state


def _headline(
    night: Night, tables: int, playing: int, lines: Sequence[standings.StandingsLine]
) -> str:
    if night.is_called_off:
        return _("This night was called off")
    if not night.round:
        return ""
    if playing:
        counts = {"finished": tables - playing, "tables": tables}
        return _("Tables finished: %(finished)s of %(tables)s.") % counts
    if not night.closed:
        return _("Round %(round)s is over") % {"round": night.round}
    winners = [line.person.name for line in lines if line.place == 1 and line.points]
    if not 0 < len(winners) <= _MOST_WINNERS_NAMED:
        return _("The night is over")
    sentence = ngettext("%(winners)s wins the night", "%(winners)s share the night", len(winners))
    return sentence % {"winners": join_names(winners)}
