"""The score in the table's bar."""

from typing import Any

from games.presenters.fragments import fragment
from games.presenters.scores import ScoreSheet
from games.translation import in_thousands


@fragment("table/standing.html")
def score_bar(sheet: ScoreSheet) -> dict[str, Any]:
    """Shows the viewer's side and its best rival, or for a spectator the best two."""
    totals, sign = sheet.totals_after(len(sheet.outcomes)), 1 if sheet.terms.lowest_wins else -1
    sides = sorted(sheet.sides, key=lambda side: (sheet.me not in side, sign * totals[side[0]]))
    return {
        "sides": [(sheet.heading_of(side), in_thousands(totals[side[0]])) for side in sides[:2]]
    }
