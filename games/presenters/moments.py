"""Lists the deal's moments so far, out of sight. moments.js shows those that are new to a page."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.engine.board import Spot
from games.engine.moments import Moment
from games.models.player import Player
from games.models.stored_deal import StoredDeal
from games.models.table import Table
from games.presenters.wording import join_names
from games.translation import as_html, cache_by_language


class MomentList:
    def __init__(self, table: Table, played: StoredDeal) -> None:
        self._table, self._played = table, played
        self._feats = tuple(table.game.display.moments(played.deal.view(None)))

    def seen_by(self, me: Player | None) -> str:
        table, deal, viewer = self._table, self._played.number, me.position if me else None
        listed = _feats(deal, self._feats, table.names, viewer) if self._feats else ""
        outcome = self._played.state.outcome
        if outcome and outcome.winner is not None:
            told = as_html(table.game.rulebook.describe_outcome(outcome, viewer), table.names)
            call = table.game.display.calls.get(outcome.ending)
            words = (as_html(call), told) if call else (told, "")
            is_ours = viewer is None or table.sides[viewer] == table.sides[outcome.winner]
            listed += _moment(f"{deal} end", is_ours, *words)
        return listed


@cache_by_language()
def _feats(deal: int, feats: tuple[Moment, ...], names: tuple[str, ...], viewer: int | None) -> str:
    listed = []
    for key, call, seats, detail, spot in feats:
        others = [names[seat] for seat in seats if seat != viewer]
        who = join_names([_("You")] * (viewer in seats) + others)
        line = format_html("{} · {}", who, as_html(detail, names)) if detail else who
        is_ours = viewer is None or viewer in seats
        listed.append(_moment(f"{deal} {key}", is_ours, as_html(call, names), line, spot))
    return "".join(listed)


def _moment(key: str, is_ours: bool, call: str, line: str, spot: Spot = "") -> str:
    """A spectator is on everyone's side."""
    return format_html(
        '<p class="{}" data-key="{}" data-lights="{}"><b>{}</b> <span>{}</span></p>',
        "our-moment" if is_ours else "their-moment",
        key,
        spot,
        call,
        line,
    )
