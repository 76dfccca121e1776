"""A group's Play again in the lobby, and its tally and challenges at a result."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.sorting import alphabetical
from games.engine.options import Length
from games.family import GAMES
from games.models.player import Player
from games.models.table import Table
from games.presenters.fragments import fragment
from games.presenters.terms import short_length
from games.presenters.wording import join_names
from games.selectors.groups import GroupTally, is_current, latest_groups, wins_of
from games.selectors.invitations import blocked_with
from games.selectors.names import display_name
from games.translation import as_text, in_thousands, isolated

_GROUPS_OFFERED = 4


class AgainRow(NamedTuple):
    code: str  # Of the group's last match.
    rematch_id: int | None
    names: str
    details: list[str]
    tally: str
    is_under_way: bool  # The viewer already has a seat at the group's next table.


def again_rows(user_id: int, my_tables: Sequence[Table], now: datetime) -> list[AgainRow]:
    """Returns the user's latest groups, leaving out anyone who could not be invited."""
    groups = latest_groups(user_id, _GROUPS_OFFERED)
    blocked = blocked_with(user_id) if groups else set()
    tables: dict[int | None, Table] = {table.id: table for table in my_tables}
    rows = []
    for group in groups:
        names = [
            display_name(each.user, each.name)
            for each in group.members
            if each.user.is_active and each.user_id not in {user_id, *blocked}
        ]
        following = tables.get(group.last_match.rematch_id)
        members = frozenset(each.user_id for each in group.members)
        if following and not is_current(following, user_id, members, now):
            following = None
        if names:
            rows.append(_row(group, sorted(names, key=alphabetical), following, user_id))
    return rows


def _row(group: GroupTally, names: list[str], following: Table | None, user_id: int) -> AgainRow:
    last = group.last_match
    details = [
        as_text(GAMES[last.game].about.name),
        short_length(Length(last.target, last.deal_count)),
    ]
    if following:
        details.append(_("waiting to start") if following.is_waiting else _("being played"))
    elif last.rated:
        details.append(_("rated"))
    you = pgettext("in a list of names", "you")
    wins = [
        (you if each.user_id == user_id else display_name(each.user, each.name), each.wins)
        for each in sorted(group.members, key=lambda each: each.user_id != user_id)
    ]
    tally = _tally(group.matches, wins)
    return AgainRow(last.code, last.rematch_id, join_names(names), details, tally, bool(following))


def _tally(matches: int, wins: Iterable[tuple[str, int]]) -> str:
    best_first = sorted(wins, key=lambda pair: -pair[1])
    listed = ", ".join(
        f"{isolated(name)}\N{NO-BREAK SPACE}{in_thousands(n)}" for name, n in best_first
    )
    sentence = ngettext(
        "Wins in %(count)s match: %(wins)s", "Wins in %(count)s matches: %(wins)s", matches
    )
    return sentence % {"count": in_thousands(matches), "wins": listed}


def together(table: Table, seat: int | None) -> str:
    """Renders what only a match's own players see under its standings."""
    if seat is None or len(table.user_ids) < 2:
        return ""
    matches, wins = wins_of(table)
    people = [(player, wins.get(player.user_id, 0)) for player in table.players if player.user_id]
    people.sort(key=lambda pair: (-pair[1], pair[0].position != seat))
    return _together(table.code, matches, tuple(people), seat)


@fragment("table/together.html", maxsize=256)
def _together(
    code: str, matches: int, people: tuple[tuple[Player, int], ...], seat: int
) -> dict[str, Any]:
    return {"code": code, "matches": matches, "people": people, "seat": seat}
