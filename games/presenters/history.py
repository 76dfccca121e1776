"""A finished match as one entry of a player's history."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Seat
from games.presenters.wording import join_names
from games.selectors.history import PastMatch
from games.selectors.names import BOT_KINDS
from games.translation import in_thousands, isolated


class HistoryEntry(NamedTuple):
    past: PastMatch
    headline: str
    scores: list[tuple[str, int | None]]  # Each side's names and total, best place first.


def entry(past: PastMatch) -> HistoryEntry:
    sides = defaultdict(list)
    for seat, name in past.seats:
        sides[seat.side, seat.place].append((seat, name))
    scores = [
        (join_names(_described(past, *each) for each in side), past.total_of(side[0][0]))
        for side in sides.values()
    ]
    return HistoryEntry(past, _headline(past), scores)


def _described(past: PastMatch, seat: Seat, name: str) -> str:
    name = isolated(_("You") if seat == past.mine else name)
    if seat.bot:
        return f"{name} ({BOT_KINDS[seat.bot]})"
    if seat == past.mine or not seat.left or not seat.place:
        return name
    was_removed = seat.user_id in past.removed
    return f"{name} ({_('removed by the host') if was_removed else _('left the match')})"


def _headline(past: PastMatch) -> str:
    mine = past.mine
    if past.result == "abandoned":
        return _("Abandoned")
    if mine.left:
        return _("Removed by the host") if mine.user_id in past.removed else _("Left the match")
    rivals = [(seat, name) for seat, name in past.seats if seat.side != mine.side]
    if all(seat.left for seat, _name in rivals):
        return _forfeit(past, rivals)
    # The best of the others are named. Leavers are placed last, so none is among them.
    rivals = [(seat, name) for seat, name in rivals if seat.place == rivals[0][0].place]
    sentences = {
        "won": _("Won against %(names)s, %(score)s"),
        "tied": _("Tied with %(names)s, %(score)s"),
        "lost": _("Lost to %(names)s, %(score)s"),
    }
    score = _score(mine.total or 0, rivals[0][0].total or 0)
    return mark_safe(
        escape(sentences[past.result])
        % {
            "names": escape(join_names(name for _seat, name in rivals)),
            "score": format_html('<span class="score">{}</span>', score),
        }
    )


def _forfeit(past: PastMatch, rivals: list[tuple[Seat, str]]) -> str:
    if any(seat.user_id in past.removed for seat, _name in rivals):
        return _("You won by forfeit")
    sentence = ngettext("Won, because %(names)s left", "Won, because %(names)s left", len(rivals))
    return sentence % {"names": join_names(name for _seat, name in rivals)}


def _score(ours: int, theirs: int) -> str:
    # A dash beside a minus sign cannot be read.
    form = _("%(ours)s to %(theirs)s") if min(ours, theirs) < 0 else "%(ours)s–%(theirs)s"
    return form % {"ours": in_thousands(ours), "theirs": in_thousands(theirs)}
