"""The felt of a game whose melds belong to sides."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from games.engine.board import LaidMeld, Side
from games.presenters.fragments import fragment
from games.presenters.wording import join_names, we_or_they, with_bot_mark


def slot_of(side: int, sides: int, own: int | None) -> int:
    """A viewer's own side comes first, with the first colour and shape."""
    return (side - (own or 0)) % sides


def bands(
    sides: Sequence[Side], names: tuple[str, ...], bots: tuple[bool, ...], viewer: int | None
) -> dict[int, str]:
    """Renders each side's melds as a band across the felt, by slot."""
    own = next((side.number for side in sides if viewer in side.seats), None)
    shown: dict[int, str] = {}
    for side in sides:
        slot = slot_of(side.number, len(sides), own)
        heading = _heading(side._replace(melds=()), len(sides), names, bots, viewer)
        tiles = "".join(map(_tile, side.melds))
        shown[slot] = mark_safe(
            f'<div class="band side-{slot}">{heading}<div class="tiles">{tiles}</div></div>'
        )
    return shown


@fragment("table/band_head.html")
def _heading(
    side: Side, sides: int, names: tuple[str, ...], bots: tuple[bool, ...], viewer: int | None
) -> dict[str, Any]:
    others = [with_bot_mark(names[seat], bots[seat]) for seat in side.seats if seat != viewer]
    players = mark_safe(join_names([_("You")] * (viewer in side.seats) + others))
    word = we_or_they(side.seats, sides, viewer)
    return {"side": side, "title": word or players, "players": players if word else ""}


@fragment("table/tile.html", maxsize=8192)
def _tile(meld: LaidMeld) -> dict[str, Any]:
    return {"meld": meld, "tile": meld.tile}
