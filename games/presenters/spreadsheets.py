"""Rows as a CSV file or an Excel workbook. Each is made a row at a time, and runs no formula."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import TypeAlias

from xlsxwriter import Workbook

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Row: TypeAlias = Sequence[str | float | datetime | None]

# Where a comma is the decimal sign, Excel starts a cell after every semicolon, quoted or not.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@－＝＋＠])""")
_WORKBOOK = {
    "in_memory": True,
    "strings_to_formulas": False,
    "strings_to_urls": False,
    "remove_timezone": True,
    "default_date_format": "yyyy-mm-dd hh:mm",
}


def csv_file(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[bytes]:
    # The byte order mark is how Excel knows that names are in UTF-8.
    yield codecs.BOM_UTF8 + _csv_line(headings)
    yield from map(_csv_line, rows)


def _csv_line(row: Row) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_csv_cell, row))
    return text.getvalue().encode()


def _csv_cell(value: object) -> object:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return _BEFORE_A_FORMULA.sub("'", value) if isinstance(value, str) else value


def xlsx_file(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[bytes]:
    """Yields an empty piece after each row, so that a long download can be paused or dropped."""
    file = io.BytesIO()
    workbook = Workbook(file, _WORKBOOK)
    sheet = workbook.add_worksheet("Rummy")
    sheet.write_row(0, 0, headings, workbook.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for number, row in enumerate(rows, 1):
        sheet.write_row(number, 0, row)
        yield b""
    sheet.autofit()
    workbook.close()
    yield file.getvalue()
