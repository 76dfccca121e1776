"""Reads who sat at a night's tables, how each came out, and what has been changed since."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from clubs import limits
from clubs.models import Amendment, ClubTable, Member, Night, Season, Sitting
from clubs.scoring import Result
from clubs.selectors.nights import past_nights
from games.exceptions import Missing
from games.models import Seat, Status


class SeatedTable(NamedTuple):
    """A night's table, whether it has a match or a score pad."""

    row: ClubTable
    members: Mapping[int, int]  # By seat.
    bots: Mapping[int, str]  # The names at the other seats.
    played: Result | None  # None until it has finished, or if it was abandoned.

    @property
    def size(self) -> int:
        return len(self.members) + len(self.bots)

    @property
    def result(self) -> Result | None:
        """The result that counts, unless the table is void."""
        return Result.from_json(self.row.correction) if self.row.correction else self.played

    @property
    def digest(self) -> str:
        """Identifies that result, so that a form can say which one it corrects."""
        return sha256(repr(self.result).encode()).hexdigest()[:16]


def seated_tables(tables: QuerySet[ClubTable]) -> list[SeatedTable]:
    """Reads any number of tables in three queries."""
    rows = list(tables.select_related("match", "pad").order_by("round", "number"))
    members: dict[int, dict[int, int]] = defaultdict(dict)
    unscored: dict[int, list[int]] = defaultdict(list)
    sittings = Sitting.objects.filter(table__in=rows).values_list(
        "table", Coalesce("position", "seat__position"), "member", "played", "as_played"
    )
    for table_id, seat, member_id, played, as_played in sittings:
        members[table_id][seat] = member_id
        if not (as_played["played"] if as_played else played):
            unscored[table_id].append(seat)
    seats: dict[int | None, list[Seat]] = defaultdict(list)
    at_matches = Seat.objects.filter(match__in=[row.match_id for row in rows if row.match_id])
    for each in at_matches.only("match", "position", "name", "total", "left"):
        seats[each.match_id].append(each)
    return [_seated(row, members[row.pk], seats[row.match_id], unscored[row.pk]) for row in rows]


def _seated(
    row: ClubTable, members: Mapping[int, int], seats: list[Seat], unscored: Collection[int]
) -> SeatedTable:
    played = None
    if row.pad and row.pad.has_result:
        played = Result(row.pad.totals)
    elif row.match and row.match.status == Status.FINISHED:
        leavers = tuple(seat.position for seat in seats if seat.left)
        played = Result(tuple(seat.total or 0 for seat in seats), leavers, tuple(sorted(unscored)))
    bots = {seat.position: seat.name for seat in seats if seat.position not in members}
    return SeatedTable(row, members, bots, played)


def require_round(night: Night, round_number: int) -> None:
    if not 1 <= round_number <= night.round:
        raise Missing(_("This night has not seated that round."))


def tables_of_round(night: Night, round_number: int) -> list[SeatedTable]:
    require_round(night, round_number)
    return seated_tables(night.tables.filter(round=round_number))


def table_of(night: Night, round_number: int, table_number: int) -> SeatedTable:
    found = seated_tables(night.tables.filter(round=round_number, number=table_number))
    if not found:
        raise Missing(_("This night has no such table."))
    return found[0]


def sat_at_a_void_table(member: Member, night: Night, round_number: int) -> bool:
    return night.tables.filter(round=round_number, void=True, sittings__member=member).exists()


def in_force(night: Night) -> QuerySet[Amendment]:
    """Returns the changes that have not been undone, oldest first."""
    return night.amendments.filter(undone_at=None).order_by("pk")


def rounds_with_another(night: Night) -> int | None:
    """Returns how many rounds the night would have with one more, if it can have one.

    It must be the club's latest night, and have a void round to make up for.
    """
    rounds = (night.round if night.closed else night.rounds) + 1
    has_void_round = in_force(night).filter(kind=Amendment.Kind.VOID_ROUND).exists()
    can_add = has_void_round and past_nights(night.club).first() == night
    return rounds if can_add and rounds <= limits.MOST_ROUNDS else None


def amendments_to(whole: Night | Season) -> QuerySet[Amendment]:
    """Returns the log, with whatever was last made or undone first."""
    nights = [whole] if isinstance(whole, Night) else whole.night_set.all()
    logged = Amendment.objects.filter(night__in=nights).select_related("night")
    return logged.defer("night__drawn").order_by(Coalesce("undone_at", "made_at").desc(), "-pk")
