"""The context for a night's page, as one member sees it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.models import Member
from clubs.presenters.tables import marked_name, row_for
from clubs.scoring import leads
from clubs.selectors import standings
from clubs.selectors.snapshots import NightSnapshot, RoundSeat
from games.models.player import Player
from games.models.table import Table
from games.presenters.terms import CLOCKS, house_rule_lines, how_to_win
from games.presenters.wording import join_names
from games.selectors.tables import get_table
from games.translation import in_thousands

# A large night is watched by many at once, so each sees the top of its lists until they ask.
NAMES_SHOWN = 30
LINES_SHOWN = 12


class MyTable(NamedTuple):
    code: str
    number: int
    standing: str
    is_my_turn: bool
    awaits_first_deal: bool


def night_context(
    snapshot: NightSnapshot, me: Member, *, all_names: bool, all_lines: bool
) -> dict[str, Any]:
    night, coming, lines = snapshot.night, snapshot.coming, snapshot.lines
    terms, seating = night.terms, snapshot.seatings.get(me.user_id)
    mine = _my_table(seating, me) if seating else None
    has_more_tables = snapshot.table_count > len(snapshot.tables)
    # A large night's players all need their tables at once, so they are sent only the way there.
    is_brief = has_more_tables and mine is not None and mine.awaits_first_deal
    tables = [] if is_brief else snapshot.tables
    rows = [row_for(table, me.user_id, number) for number, table in enumerate(tables, 1)]
    winners = [line.person.name for line in lines if line.place == 1 and line.points]
    return {
        "night": night,
        "terms": terms,
        "how_to_win": how_to_win(terms),
        "clock": CLOCKS[terms.clock],
        "house_rules": house_rule_lines(terms),
        "round_numbers": range(1, night.rounds + 1),
        "next_round": night.round + 1,
        "tables": snapshot.table_count,
        "playing": snapshot.playing,
        "finished": snapshot.table_count - snapshot.playing,
        "can_call_last_deal": snapshot.can_call_last_deal,
        "mine": mine,
        "round_rows": [row for row in rows if mine is None or row.code != mine.code],
        "has_more_tables": has_more_tables,
        "is_brief": is_brief,
        "coming": [
            person
            for n, person in enumerate(coming)
            if all_names or n < NAMES_SHOWN or person.id == me.pk
        ],
        "coming_count": len(coming),
        "is_coming": any(person.id == me.pk for person in coming),
        "winners": join_names(winners) if winners else "",
        "winner_count": len(winners),
        "night_lines": lines if all_lines else top_and_mine(lines, me),
        "night_line_count": len(lines),
    }


def top_and_mine(
    lines: Sequence[standings.StandingsLine], me: Member
) -> list[standings.StandingsLine]:
    return [line for n, line in enumerate(lines) if n < LINES_SHOWN or line.person.id == me.pk]


def _my_table(seating: RoundSeat, me: Member) -> MyTable | None:
    table = get_table(seating.code).translated()
    player = table.player_for(me.user_id)
    if player is None:
        return None
    is_my_turn, is_new = table.on_turn == player, not (table.live or table.outcomes)
    return MyTable(table.code, seating.number, _standing(table, player), is_my_turn, is_new)


def _standing(table: Table, me: Player) -> str:
    others = [each for each in table.players if each.side != me.side]
    if not table.outcomes:
        partners = [
            marked_name(each) for each in table.players if each.side == me.side and each != me
        ]
        names = {"others": join_names(map(marked_name, others))}
        if partners:
            return _("You and %(partner)s play %(others)s.") % (
                names | {"partner": join_names(partners)}
            )
        return _("You play %(others)s.") % names
    ahead = leads(table.totals, table.sides, lowest_wins=table.terms.lowest_wins)
    rival, lead = max(others, key=lambda each: ahead[each.position]), ahead[me.position]
    if lead > 0:
        sentence = _("You lead {rival} by {mine} to {theirs}.")
    elif lead < 0:
        sentence = _("You trail {rival} by {mine} to {theirs}.")
    else:
        sentence = _("You are level with {rival} on {mine}.")
    mine, theirs = (
        format_html("<b>{}</b>", in_thousands(table.totals[each.position])) for each in (me, rival)
    )
    rivals = join_names(marked_name(each) for each in others if each.side == rival.side)
    return format_html(sentence, rival=rivals, mine=mine, theirs=theirs)
