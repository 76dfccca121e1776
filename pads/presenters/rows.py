"""A pad as one line of the lobby or of My games."""

from datetime import datetime
from typing import NamedTuple

from games.engine.scoring import seats_by_side
from games.translation import as_text
from pads.models import Sheet
from pads.presenters.sides import headline, shown, side_names


class PadRow(NamedTuple):
    code: str
    game: str
    headline: str
    totals: list[tuple[str, str]]
    where: str
    finished_at: datetime | None


def row_for(sheet: Sheet) -> PadRow:
    pad = sheet.pad
    totals = [shown(pad.totals[seats[0]]) for seats in seats_by_side(pad.sides)]
    return PadRow(
        code=pad.code,
        game=as_text(pad.terms.game.about.name),
        headline=headline(sheet),
        totals=list(zip(side_names(sheet), totals, strict=True)),
        where=f"{sheet.venue.name} · {sheet.title}" if sheet.venue else "",
        finished_at=pad.finished_at,
    )
