"""Whatever people type stays text in a download."""

import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from games.presenters.spreadsheets import csv_file, xlsx_file

TYPED = [
    "Ann;=1+1;",
    'Ann;"=1+1";',
    "Ann; +1;-1;@A1",
    "Ann,=1+1,",
    '",=1+1,"',
    "=1+1",
    "{=1+1}",
    "<r>&</r>",
    "https://example.com",
    "007",
]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", TYPED)
def test_no_cell_of_a_csv_is_a_formula_under_either_separator(name, separator):
    text = b"".join(csv_file(["a", "b", "c"], [[1, name, name], [name, 2, 3]])).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []


def test_a_csv_leaves_ordinary_names_and_negative_numbers_alone():
    lines = list(csv_file(["name", "total"], [["Jean-Luc; O’Dea", -45]]))
    assert lines[1].decode() == '"Jean-Luc; O’Dea",-45\r\n'


def test_a_workbook_has_text_as_it_was_typed_beside_numbers_and_dates():
    when = datetime(2026, 3, 1, 18, 30)  # noqa: DTZ001
    rows = [[name, -45, when.replace(tzinfo=UTC), None] for name in TYPED]
    file = io.BytesIO(b"".join(xlsx_file(["Name", "Total", "When", "Rating"], rows)))
    sheet = openpyxl.load_workbook(file).active
    assert list(sheet.values)[1:] == [(name, -45, when, None) for name in TYPED]
    assert {(cell.data_type, cell.hyperlink) for cell in sheet["A"]} == {("s", None)}
