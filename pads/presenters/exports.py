"""Someone's pads as a CSV file or a workbook, with a row for each side in each deal."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import override, pgettext

from games.engine.scoring import seats_by_side
from games.presenters.spreadsheets import Row, csv_file, xlsx_file
from games.translation import as_text
from pads.models import Sheet

_CSV_HEADINGS = ("started_utc", "code", "game", "deal", "players", "points", "total", "place")


def pads_csv(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    rows = (row for sheet in sheets for row in _rows(sheet, sheet.pad.game))
    return csv_file(_CSV_HEADINGS, rows)


def pads_xlsx(sheets: Iterable[Sheet], language: str) -> Iterator[bytes]:
    with override(language):
        headings = [
            _("Started (UTC)"), _("Pad’s code"), _("Game"), _("Deal"), _("Players"), _("Points"),
            _("Total"), pgettext("in a match", "Place"),
        ]  # fmt: skip
    rows = (row for sheet in sheets for row in _rows(sheet, _game_name(sheet, language)))
    return xlsx_file(headings, rows)


def _game_name(sheet: Sheet, language: str) -> str:
    with override(language):
        return as_text(sheet.pad.terms.game.about.name)


def _rows(sheet: Sheet, game: str) -> Iterator[Row]:
    """A finished match's places stand beside its last deal."""
    pad = sheet.pad
    sides = seats_by_side(pad.sides)
    totals = [0] * len(sides)
    for _key, number, points in pad.lines:
        is_last = number == len(pad.deals) and pad.is_over
        for side, seats in enumerate(sides):
            totals[side] += points[side]
            names = ", ".join(sheet.names[seat] for seat in seats)
            place = pad.places[seats[0]] if is_last else None
            yield pad.created_at, pad.code, game, number, names, points[side], totals[side], place
