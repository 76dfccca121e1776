"""A player's results, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from games.selectors.history import PastMatch

_HEADINGS = (
    "finished_utc", "code", "table", "status", "players", "place", "total", "left", "rating",
    "opponents",
)  # fmt: skip


def results_csv(matches: Iterable[PastMatch]) -> str:
    # The byte order mark is how Excel knows that names are in UTF-8.
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    for mine, title, seats in matches:
        change = getattr(mine, "rating_change", None)
        opponents = ", ".join(f"{name} ({seat.total})" for seat, name in seats if seat != mine)
        writer.writerow(
            [
                f"{mine.finished_at:%Y-%m-%d %H:%M:%S}",
                mine.match.code,
                _as_text(title),
                mine.match.status,
                len(seats),
                mine.place,
                mine.total,
                "yes" if mine.left else "no",
                change.after if change else None,
                _as_text(opponents),
            ]
        )
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
