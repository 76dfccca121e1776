"""A night's tables by side, with their results, for its results page, the hall and the printer."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Night
from clubs.scoring import Result
from clubs.selectors.members import MemberSummary
from clubs.selectors.results import SeatedTable
from games.engine.scoring import places, seats_by_side
from games.presenters.wording import join_names
from pads.presenters.sides import shown

People = Mapping[int, MemberSummary]


class SideLine(NamedTuple):
    names: str
    total: str
    leads: bool


class ResultRow(NamedTuple):
    table: SeatedTable
    sides: list[SideLine]
    state: str


def sides_at(night: Night, table: SeatedTable) -> tuple[int, ...]:
    return night.terms.game.rulebook.sides(table.size)


def name_at(table: SeatedTable, seat: int, people: People, result: Result | None = None) -> str:
    """Returns who has the seat, with a note if they are a bot, or that result has one for them."""
    if seat in table.bots:
        return _("%(name)s (bot)") % {"name": _(table.bots[seat])}
    name = {"name": people[table.members[seat]].name}
    if result and seat in result.absent:
        return _("%(name)s (did not come)") % name
    return _("%(name)s (left)") % name if result and seat in result.leavers else name["name"]


def side_lines(
    night: Night, table: SeatedTable, result: Result | None, people: People
) -> list[SideLine]:
    sides = sides_at(night, table)
    totals, leavers, _absent = result or Result((0,) * table.size)
    ranking = places(totals, lowest_wins=night.terms.lowest_wins, leavers=leavers, sides=sides)
    has_leader = len(set(ranking)) > 1 and not table.row.void
    return [
        SideLine(
            join_names(name_at(table, seat, people, result) for seat in seats),
            shown(totals[seats[0]]) if result else "",
            has_leader and any(ranking[seat] == 1 for seat in seats),
        )
        for seats in seats_by_side(sides)
    ]


def result_row(night: Night, table: SeatedTable, people: People) -> ResultRow:
    sides = side_lines(night, table, table.result, people)
    return ResultRow(table, sides, _state(table))


def _state(table: SeatedTable) -> str:
    if table.row.void:
        return _("Void")
    if table.row.correction:
        return _("Corrected")
    if table.played:
        return _("Finished")
    return _("No result") if table.row.ended_at else _("In play")
