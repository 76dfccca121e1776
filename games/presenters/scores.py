"""The score sheet."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import mark_safe

from games.presenters.fragments import fragment
from games.presenters.terms import how_to_win
from games.rules.deal import Outcome
from games.rules.scoring import totals_of
from games.table import Table, Terms

_NEAR_THE_END = 75
_BLOCKED = ' <span role="img" aria-label="blocked">⊘</span>'
_OUT = '<td class="quiet">out</td>'


class Sheet(NamedTuple):
    """Everything a score sheet shows, with the viewer's seat."""

    code: str
    terms: Terms
    names: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    me: int | None

    @property
    def seats(self) -> list[int]:
        """Clockwise, from the viewer."""
        return [((self.me or 0) + step) % len(self.names) for step in range(len(self.names))]

    def name_of(self, seat: int) -> str:
        return "You" if seat == self.me else self.names[seat]

    def totals_after(self, deals: int) -> tuple[int, ...]:
        return totals_of((outcome.points for outcome in self.outcomes[:deals]), len(self.names))

    def percent(self, points: int, totals: Sequence[int]) -> int:
        """Of the way to the target, or of the highest total where there is none."""
        return min(100, round(100 * points / (self.terms.length.target or max(*totals, 1))))


def sheet_of(table: Table, me: int | None) -> Sheet:
    return Sheet(
        table.code, table.terms, tuple(player.name for player in table.players), table.outcomes, me
    )


@fragment("table/scores.html")
def score_sheet(sheet: Sheet, seen_from: int | None = None) -> dict[str, Any]:
    """Each deal links to its replay, as the seat `seen_from` saw it."""
    rules, totals = sheet.terms.rules, sheet.totals_after(len(sheet.outcomes))
    by_penalty = rules.scoring == "penalty"
    columns = []
    for seat in sheet.seats:
        percent = sheet.percent(totals[seat], totals)
        in_danger = by_penalty and bool(sheet.terms.length.target) and percent >= _NEAR_THE_END
        columns.append((sheet.name_of(seat), totals[seat], percent, in_danger))
    rows = mark_safe("".join(_rows(sheet, seen_from)))
    return {"columns": columns, "rows": rows, "how_to_win": how_to_win(sheet.terms)}


def _rows(sheet: Sheet, seen_from: int | None) -> Iterator[str]:
    """They hold only numbers. In a template, a long match would slow the end of every deal."""
    rules, seats = sheet.terms.rules, sheet.seats
    view = "" if seen_from is None else f"&amp;seat={seen_from}"
    for number, (points, went_out, rummy) in enumerate(sheet.outcomes, 1):
        mark = " ×2" if rummy and rules.rummy_doubles else _BLOCKED if went_out is None else ""
        cells = "".join(
            _OUT if seat == went_out and rules.scoring == "penalty" else f"<td>{points[seat]}</td>"
            for seat in seats
        )
        yield (
            f'<tr><th scope="row"><a href="/t/{sheet.code}/replay/?deal={number}{view}"'
            f' data-result="{number}"><span class="unseen">Deal </span>'
            f"{number}{mark}</a></th>{cells}</tr>"
        )
