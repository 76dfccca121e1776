"""Standings as a CSV file or a workbook."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from clubs.selectors.standings import StandingsLine
from games.presenters.spreadsheets import Row, csv_file, xlsx_file

_CSV_HEADINGS = ("place", "player", "points", "margin", "played", "won")


def standings_csv(lines: Iterable[StandingsLine]) -> bytes:
    return b"".join(csv_file(_CSV_HEADINGS, (_row(line, line.margin) for line in lines)))


def standings_xlsx(lines: Iterable[StandingsLine], *, in_percent: bool = False) -> bytes:
    """Returns the standings as their page shows them, in the reader's language."""
    margin = _("Margin, per cent") if in_percent else _("Margin")
    headings = _("Place"), _("Player"), _("Points"), margin, _("Played"), _("Won")
    rows = (_row(line, line.margin_percent if in_percent else line.margin) for line in lines)
    return b"".join(xlsx_file(headings, rows))


def _row(line: StandingsLine, margin: float) -> Row:
    return line.place, line.person.name, round(line.points, 4), margin, line.played, line.won
