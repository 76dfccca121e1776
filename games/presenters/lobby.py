"""A table as one line of the lobby."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine.game import AnyGame
from games.models.codes import spaced
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms, has_partners
from games.presenters.scores import sheet_of
from games.presenters.terms import CLOCKS, short_length
from games.presenters.wording import join_names
from games.translation import as_text, in_thousands, isolated


class LobbyRow(NamedTuple):
    id: int
    code: str
    title: str
    faces: list[tuple[int, str]]
    free: range
    details: list[str]
    badge: str  # Only for a table that is waiting on me.
    action: str


def row_for(table: Table, user_id: int | None) -> LobbyRow:
    table = table.translated()
    me = table.player_for(user_id)
    free = range(table.terms.size - len(table.players) if table.is_waiting else 0)
    if me is None:
        details, badge, action = _offer(table), "", _("Join")
    elif me.reserved:
        details, badge, action = [_("A seat is kept for you")], _("Invitation"), _("Join")
    elif table.is_waiting and table.is_full:
        details = [_("Every seat is taken")]
        badge = _("Ready to start?") if me in table.yet_to_agree else ""
        action = pgettext("a table’s button", "Open")
    elif table.is_waiting:
        missing = len(free) + sum(player.reserved for player in table.players)
        waiting = ngettext("Waiting for %(count)s more", "Waiting for %(count)s more", missing)
        code = _("code %(code)s") % {"code": spaced(table.code)}
        details, badge = [waiting % {"count": missing}, code], ""
        action = _("Invite")
    else:
        details, badge = _progress(table, me)
        action = _("Play") if badge else pgettext("a table’s button", "Open")
    faces = [(player.position, player.name) for player in table.players if player != me]
    details.insert(0, as_text(table.game.about.name))
    return LobbyRow(table.id, table.code, table.title, faces, free, details, badge, action)


def against_the_computer(game: AnyGame, seats: int, level: str) -> str:
    if has_partners(game, seats):
        return {
            "easy": _("With a computer partner. Easy opponents, no clock."),
            "medium": _("With a computer partner. Medium opponents, no clock."),
            "hard": _("With a computer partner. Hard opponents, no clock."),
        }[level]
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
    seats = ngettext(
        "%(taken)s of %(seats)s seat taken", "%(taken)s of %(seats)s seats taken", terms.size
    )
    return [
        seats % {"taken": table.seats_taken, "seats": terms.size},
        *([_("partners")] if terms.has_partners else []),
        *terms_in_brief(terms),
    ]


def terms_in_brief(terms: Terms) -> list[str]:
    return [
        short_length(terms.length),
        str(CLOCKS[terms.clock]) if terms.clock else _("no clock"),
        *([_("rated")] if terms.rated else []),
        *([_("house rules")] if terms.has_house_rules else []),
    ]


def _standing(table: Table, me: Player) -> str:
    sides = sheet_of(table, me.position).sides
    ours, *theirs = (in_thousands(table.totals[side[0]]) for side in sides)
    if table.has_partners:
        return _("%(ours)s to %(theirs)s") % {"ours": ours, "theirs": join_names(theirs)}
    sentence = ngettext(
        "you are %(place)s with %(total)s point",
        "you are %(place)s with %(total)s points",
        abs(table.totals[me.position]),
    )
    return sentence % {"place": ordinal(table.ranking[me.position]), "total": ours}


def _progress(table: Table, me: Player) -> tuple[list[str], str]:
    details = [_("Deal %(number)s") % {"number": table.deal_number}]
    if table.outcomes:
        details.append(_standing(table, me))
    if table.pause:
        return [*details, _("on a break")], ""
    if table.on_turn == me and not me.blind:
        return details, _("Your turn")
    if table.on_turn:
        return [*details, _("%(player)s to play") % {"player": isolated(table.on_turn.name)}], ""
    return (
        (details, _("Ready to deal")) if me.is_awaited else ([*details, _("waiting to deal")], "")
    )
