"""A pad's sides, points and result, in words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scoring import is_tie, seats_by_side
from games.presenters.wording import join_names
from games.translation import in_thousands
from pads.models import Sheet


def shown(points: int) -> str:
    return in_thousands(points).replace("-", "−")


def side_names(sheet: Sheet) -> list[str]:
    sides = seats_by_side(sheet.pad.sides)
    return [join_names(sheet.names[seat] for seat in seats) for seats in sides]


def with_names(sheet: Sheet, points: Sequence[int]) -> str:
    """Writes out each side's points, as in “Ann 25 · Ben 0”."""
    sides = zip(side_names(sheet), points, strict=True)
    return " · ".join(f"{names} {shown(scored)}" for names, scored in sides)


def headline(sheet: Sheet) -> str:
    """Says which deal is in play, or how the match ended."""
    pad = sheet.pad
    if not pad.is_over:
        return _("Deal %(number)s") % {"number": len(pad.deals) + 1}
    if not pad.deals:
        return _("Ended with no result")
    winners = [name for name, place in zip(sheet.names, pad.places, strict=True) if place == 1]
    if is_tie(pad.places, pad.sides):
        sentence = _("%(names)s tie for first place")
    else:
        sentence = ngettext("%(names)s wins the match", "%(names)s win the match", len(winners))
    return sentence % {"names": join_names(winners)}
