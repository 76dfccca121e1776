"""The felt of a game whose melds belong to sides."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engine.board import Side
from games.presenters.fragments import fragment
from games.presenters.results import listed


def slot_of(side: int, sides: int, own: int | None) -> int:
    """A viewer's own side comes first, with the first colour and shape."""
    return (side - (own or 0)) % sides


def bands(sides: Sequence[Side], names: Sequence[str], viewer: int | None) -> dict[int, str]:
    """Each side's melds, by slot."""
    own = next((side.number for side in sides if viewer in side.seats), None)
    shown: dict[int, str] = {}
    for side in sides:
        slot = slot_of(side.number, len(sides), own)
        shown[slot] = _band(side, slot, *titles(side.seats, len(sides), names, viewer))
    return shown


def titles(
    seats: Sequence[int], sides: int, names: Sequence[str], viewer: int | None
) -> tuple[str, str]:
    """What to call a side, and who is in it if that does not say."""
    players = [_("You")] * (viewer in seats) + [names[seat] for seat in seats if seat != viewer]
    if len(seats) > 1 and viewer in seats:
        return _("We"), listed(players)
    if len(seats) > 1 and viewer is not None and sides == 2:
        return _("They"), listed(players)
    return listed(players), ""


@fragment("table/band.html")
def _band(side: Side, slot: int, title: str, players: str) -> dict[str, Any]:
    return {"side": side, "slot": slot, "title": title, "players": players}
