"""A player's results and records, as files made a piece at a time."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from games.presenters.spreadsheets import Row, csv_file
from games.selectors.history import PastMatch

_HEADINGS = (
    "finished_utc", "code", "table", "status", "players", "place", "total", "left", "rating",
    "opponents", "game", "partner",
)  # fmt: skip


class _Outbox(io.RawIOBase):
    """Keeps what is written until it is taken. A zip file finds that it cannot seek here."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = self._written, bytearray()
        return bytes(taken)


def zipped(files: Iterable[tuple[str, str]]) -> Iterator[bytes]:
    """Takes each file's name and text."""
    outbox = _Outbox()
    with zipfile.ZipFile(outbox, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files:
            archive.writestr(name, text)
            yield outbox.take()
    yield outbox.take()


def results_csv(matches: Iterable[PastMatch]) -> Iterator[bytes]:
    return csv_file(_HEADINGS, map(_csv_row, matches))


def _csv_row(past: PastMatch) -> Row:
    mine, title, seats, game = past
    change = getattr(mine, "rating_change", None)
    opponents = (f"{name} ({seat.total})" for seat, name in seats if seat.side != mine.side)
    partners = (name for seat, name in seats if seat.side == mine.side and seat != mine)
    return [
        mine.finished_at,
        mine.match.code,
        title,
        mine.match.status,
        len(seats),
        mine.place,
        mine.total,
        "yes" if mine.left else "no",
        change.after if change else None,
        ", ".join(opponents),
        game.key,
        ", ".join(partners),
    ]
