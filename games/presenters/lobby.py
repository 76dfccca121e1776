"""A table as one line of the lobby."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.codes import spaced
from games.presenters.terms import CLOCKS, short_length
from games.table import Player, Table
from games.voice import as_text, isolated


class Row(NamedTuple):
    id: int
    code: str
    title: str
    faces: list[tuple[int, str]]
    free: range
    details: list[str]
    badge: str  # Only for a table that is waiting on me.
    action: str


def row_for(table: Table, user_id: int | None) -> Row:
    me = table.player_for(user_id)
    free = range(table.terms.size - len(table.players) if table.is_waiting else 0)
    if me is None:
        details, badge, action = _offer(table), "", "Join"
    elif me.reserved:
        details, badge, action = ["A seat is kept for you"], "Rematch", "Join"
    elif table.is_waiting:
        missing = len(free) + sum(player.reserved for player in table.players)
        details, badge = [f"Waiting for {missing} more", f"code {spaced(table.code)}"], ""
        action = "Invite"
    else:
        details, badge = _progress(table, me)
        action = "Play" if badge else "Open"
    faces = [(player.position, player.name) for player in table.players if player != me]
    details.insert(0, as_text(table.game.name))
    return Row(table.id, table.code, table.title, faces, free, details, badge, action)


def against_the_computer(seats: int, level: str) -> str:
    bots = seats - 1
    sentences = {
        "easy": ngettext("%(count)s easy bot, no clock.", "%(count)s easy bots, no clock.", bots),
        "medium": ngettext(
            "%(count)s medium bot, no clock.", "%(count)s medium bots, no clock.", bots
        ),
        "hard": ngettext("%(count)s hard bot, no clock.", "%(count)s hard bots, no clock.", bots),
    }
    return sentences[level] % {"count": bots}


def _offer(table: Table) -> list[str]:
    terms = table.terms
    return [
        f"{table.seats_taken} of {terms.size} seats taken",
        short_length(terms.length),
        CLOCKS[terms.clock].lower(),
        *(["rated"] if terms.rated else []),
        *(["house rules"] if terms.has_house_rules else []),
    ]


def _progress(table: Table, me: Player) -> tuple[list[str], str]:
    details = [f"Deal {table.deal_number}"]
    if table.outcomes:
        place = table.ranking[me.position]
        details.append(f"you are {ordinal(place)} with {table.totals[me.position]} points")
    if table.on_turn == me and not me.blind:
        return details, "Your turn"
    if table.on_turn:
        return [*details, _("%(player)s to play") % {"player": isolated(table.on_turn.name)}], ""
    return (details, "Ready to deal") if me.is_awaited else ([*details, "waiting to deal"], "")
