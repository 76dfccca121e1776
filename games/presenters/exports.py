"""A player's results and records, as files made a piece at a time."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import override, pgettext

from games.presenters.spreadsheets import Row, csv_file, xlsx_file
from games.selectors.history import PastMatch
from games.translation import as_text

_HEADINGS = (
    "finished_utc", "code", "table", "status", "players", "place", "total", "left", "rating",
    "opponents", "game", "partner", "result",
)  # fmt: skip


class _ZipBuffer(io.RawIOBase):
    """An unseekable file that keeps what is written until it is taken."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = self._written, bytearray()
        return bytes(taken)


def zipped(files: Iterable[tuple[str, str]]) -> Iterator[bytes]:
    """Yields a zip file in pieces, given each file's name and text."""
    buffer = _ZipBuffer()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files:
            archive.writestr(name, text)
            yield buffer.take()
    yield buffer.take()


def results_csv(matches: Iterable[PastMatch]) -> Iterator[bytes]:
    return csv_file(_HEADINGS, map(_csv_row, matches))


def _csv_row(past: PastMatch) -> Row:
    mine = past.mine
    return [
        mine.finished_at,
        mine.match.code,
        past.title,
        mine.match.status,
        len(past.seats),
        mine.place,
        past.total_of(mine),
        "yes" if mine.left else "no",
        _rating(past),
        _opponents(past),
        past.game.key,
        _partners(past),
        past.result,
    ]


def results_xlsx(matches: Iterable[PastMatch], language: str) -> Iterator[bytes]:
    """Writes the workbook in the reader's language. The CSV is for programs, and is in English."""
    with override(language):
        headings = [
            _("Finished (UTC)"), _("Game"), _("Result"), pgettext("in a match", "Place"),
            _("Total"), pgettext("a column of names", "Partner"), _("Opponents"), _("Rating"),
            _("Table’s name"), _("Table’s code"),
        ]  # fmt: skip
    return xlsx_file(headings, (_xlsx_row(past, language) for past in matches))


def _xlsx_row(past: PastMatch, language: str) -> Row:
    mine = past.mine
    with override(language):
        results = {
            "won": pgettext("a match", "Won"),
            "tied": pgettext("a match", "Tied"),
            "lost": pgettext("a match", "Left") if mine.left else pgettext("a match", "Lost"),
            "abandoned": _("Abandoned"),
        }
        return [
            mine.finished_at,
            as_text(past.game.about.name),
            results[past.result],
            mine.place,
            past.total_of(mine),
            _partners(past),
            _opponents(past),
            _rating(past),
            past.title,
            mine.match.code,
        ]


def _rating(past: PastMatch) -> int | None:
    change = getattr(past.mine, "rating_change", None)
    return change.after if change else None


def _opponents(past: PastMatch) -> str:
    totals = (
        (name, past.total_of(seat)) for seat, name in past.seats if seat.side != past.mine.side
    )
    return ", ".join(name if total is None else f"{name} ({total})" for name, total in totals)


def _partners(past: PastMatch) -> str:
    mine = past.mine
    return ", ".join(name for seat, name in past.seats if seat.side == mine.side and seat != mine)
