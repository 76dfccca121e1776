"""Reads what a club's lists show of its tables, whether they have a match or a score pad."""

from collections.abc import Iterable
from typing import NamedTuple

from clubs.models import ClubTable, Member
from clubs.scoring import Result
from clubs.selectors.pads import members_at
from games.models import Match, Status
from games.models.default_names import round_title
from games.models.table import Table
from games.models.terms import Terms
from games.selectors.tables import tables_among
from pads.models import Pad


class ListedPlayer(NamedTuple):
    name: str
    user_id: int | None
    is_bot: bool = False
    left: bool = False


class ListedTable(NamedTuple):
    """It is in the reader's language, and an ordinary move changes none of it."""

    code: str
    title: str
    terms: Terms
    status: str
    players: tuple[ListedPlayer, ...]
    seats_taken: int
    totals: tuple[int, ...]
    deals_played: int
    last_deal_called: bool
    has_pad: bool = False
    void: bool = False
    corrected: bool = False

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side, once the match has started."""
        return self.terms.game.rulebook.sides(len(self.players))

    def seat_of(self, user_id: int | None) -> int | None:
        staying = [None if each.left else each.user_id for each in self.players]
        return staying.index(user_id) if user_id is not None and user_id in staying else None


def listed(rows: Iterable[ClubTable]) -> list[ListedTable]:
    """The rows should come with their pads selected."""
    rows = list(rows)
    matches = Match.objects.filter(pk__in=[row.match_id for row in rows if row.match_id])
    tables: dict[int | None, Table] = {table.id: table for table in tables_among(matches)}
    seated = members_at([row.pk for row in rows if row.pad])
    found = []
    for row in rows:
        if row.pad:
            found.append(_amended(_of_pad(row, row.pad, seated[row.pk]), row))
        elif table := tables.get(row.match_id):
            found.append(_amended(of_match(table), row))
    return found


def of_match(table: Table) -> ListedTable:
    table = table.translated()
    return ListedTable(
        code=table.code,
        title=table.title,
        terms=table.terms,
        status=table.status,
        players=tuple(ListedPlayer(p.name, p.user_id, bool(p.bot), p.left) for p in table.players),
        seats_taken=table.seats_taken,
        totals=table.totals,
        deals_played=len(table.outcomes),
        last_deal_called=table.last_deal_called,
    )


def _of_pad(row: ClubTable, pad: Pad, seated: list[Member]) -> ListedTable:
    ending = Status.FINISHED if pad.has_result else Status.ABANDONED
    return ListedTable(
        code=pad.code,
        title=round_title(row.round, row.number),
        terms=pad.terms,
        status=ending if pad.is_over else Status.PLAYING,
        players=tuple(ListedPlayer(member.name, member.user_id) for member in seated),
        seats_taken=pad.size,
        totals=pad.totals,
        deals_played=len(pad.deals),
        last_deal_called=pad.last_deal_called,
        has_pad=True,
    )


def _amended(table: ListedTable, row: ClubTable) -> ListedTable:
    if row.correction:
        result = Result.from_json(row.correction)
        players = (p._replace(left=n in result.leavers) for n, p in enumerate(table.players))
        table = table._replace(totals=result.totals, players=tuple(players), corrected=True)
    return table._replace(void=row.void)
