"""The score sheet."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from games.engine.results import ScoreMark
from games.engine.scoring import seats_by_side, totals_of
from games.engine.state import Outcome
from games.models.table import Table
from games.models.terms import Terms
from games.presenters.fragments import fragment
from games.presenters.terms import how_to_win
from games.presenters.wording import join_names, we_or_they, with_bot_mark
from games.translation import as_html, cache_by_language, in_thousands

_NEAR_THE_END = 75


class ScoreSheet(NamedTuple):
    """Everything a score sheet shows, with the viewer's seat."""

    code: str
    terms: Terms
    names: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    me: int | None
    bots: tuple[bool, ...]

    @property
    def seats(self) -> list[int]:
        """Lists the seats clockwise from the viewer."""
        return [((self.me or 0) + step) % len(self.names) for step in range(len(self.names))]

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """Lists each side's seats, clockwise from the viewer."""
        sides = self.terms.game.rulebook.sides(len(self.names))
        seats = self.seats
        in_order = (tuple(sorted(each, key=seats.index)) for each in seats_by_side(sides))
        return sorted(in_order, key=lambda each: seats.index(each[0]))

    def name_of(self, seat: int) -> str:
        return _("You") if seat == self.me else self.names[seat]

    def heading_of(self, side: tuple[int, ...]) -> list[str]:
        """Returns "We" or "They" where that is clear, or else names as HTML, with bots marked."""
        if word := we_or_they(side, len(self.sides), self.me):
            return [word]
        return [with_bot_mark(self.name_of(seat), self.bots[seat]) for seat in side]

    def label_of(self, side: tuple[int, ...]) -> str:
        """Returns the side's heading as one line of plain text."""
        names = [self.name_of(seat) for seat in side]
        word = we_or_they(side, len(self.sides), self.me)
        return word or (join_names(names) if len(names) > 1 else names[0])

    def totals_after(self, deals: int) -> tuple[int, ...]:
        return totals_of((outcome.points for outcome in self.outcomes[:deals]), len(self.names))

    def percent(self, points: int, totals: Sequence[int]) -> int:
        """Returns the points as a percentage of the target, or else of the highest total."""
        whole = self.terms.length.target or max(*totals, 1)
        return max(0, min(100, round(100 * points / whole)))


def sheet_of(table: Table, me: int | None) -> ScoreSheet:
    return ScoreSheet(
        table.code, table.terms, table.names, table.outcomes, me, table.which_are_bots
    )


@fragment("table/scores.html")
def score_sheet(sheet: ScoreSheet, seen_from: int | None = None) -> dict[str, Any]:
    """Each deal links to its replay, as the seat `seen_from` saw it."""
    totals, by_penalty = sheet.totals_after(len(sheet.outcomes)), sheet.terms.lowest_wins
    columns = []
    for side in sheet.sides:
        total = totals[side[0]]
        percent = sheet.percent(total, totals)
        in_danger = by_penalty and bool(sheet.terms.length.target) and percent >= _NEAR_THE_END
        columns.append((sheet.heading_of(side), in_thousands(total), percent, in_danger))
    rows = mark_safe("".join(_rows(sheet, seen_from)))
    marks = (
        sheet.terms.game.display.mark(outcome, sheet.terms.rules) for outcome in sheet.outcomes
    )
    key = {mark.sign: mark.meaning for mark in marks if mark.meaning}
    return {"columns": columns, "rows": rows, "key": key, "how_to_win": how_to_win(sheet.terms)}


def _rows(sheet: ScoreSheet, seen_from: int | None) -> Iterator[str]:
    """Writes the rows without a template, in which a long match would slow every deal's end."""
    terms, sides, deal = sheet.terms, sheet.sides, _("Deal")
    view = "" if seen_from is None else f"&amp;seat={seen_from}"
    for number, outcome in enumerate(sheet.outcomes, 1):
        mark, winners_cell = _drawn(terms.game.display.mark(outcome, terms.rules))
        cells = "".join(
            (outcome.winner in side and winners_cell)
            or f"<td>{in_thousands(outcome.points[side[0]])}</td>"
            for side in sides
        )
        yield (
            f'<tr><th scope="row"><a href="/t/{sheet.code}/replay/?deal={number}{view}"'
            f' data-result="{number}"><span class="unseen">{deal} </span>'
            f"{number}{mark}</a></th>{cells}</tr>"
        )


@cache_by_language()
def _drawn(mark: ScoreMark) -> tuple[str, str]:
    """Returns the sign beside a deal's number, and the cell that replaces the winner's points."""
    sign = cell = ""
    if mark.meaning:
        picture = ' <span role="img" aria-label="{}">{}</span>'
        sign = format_html(picture, as_html(mark.meaning), mark.sign)
    if mark.winner_cell:
        cell = format_html('<td class="quiet">{}</td>', as_html(mark.winner_cell))
    return sign, cell
