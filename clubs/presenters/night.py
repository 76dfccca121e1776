"""A night, as one member finds it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.models import Member, Night
from clubs.presenters.tables import marked_name, row_for
from clubs.scoring import leads
from clubs.selectors import standings
from clubs.selectors.members import Person
from clubs.selectors.nights import expected_at, matches_in_round, table_in_play_for
from games.presenters.terms import CLOCKS, how_to_win
from games.presenters.wording import listed
from games.selectors.tables import get_table, tables_among
from games.table import Player, Table
from games.voice import in_thousands

# A large night is watched by many at once, so each sees the top of its lists until they ask.
TABLES_SHOWN = 8
LINES_SHOWN = 12


class MyTable(NamedTuple):
    code: str
    number: int
    standing: str
    is_my_turn: bool


def night_context(
    night: Night, me: Member, people: Mapping[int, Person], *, all_tables: bool, all_lines: bool
) -> dict[str, Any]:
    terms, matches = night.terms, matches_in_round(night)
    tables = matches.count()
    in_play = matches.filter(club_table__ended_at=None)
    playing = in_play.count()
    mine = _my_table(night, me) if playing else None
    shown = tables_among(matches if all_tables else matches[:TABLES_SHOWN])
    rows = [row_for(table, me.user_id, number) for number, table in enumerate(shown, 1)]
    coming = set() if night.closed else set(expected_at(night))
    lines = standings.of_night(night, people) if night.round else []
    winners = [line.person.name for line in lines if line.place == 1 and line.points]
    return {
        "night": night,
        "terms": terms,
        "how_to_win": how_to_win(terms),
        "clock": CLOCKS[terms.clock],
        "house_rules": [line for line, differs in terms.game.rule_lines(terms.rules) if differs],
        "round_numbers": range(1, night.rounds + 1),
        "next_round": night.round + 1,
        "tables": tables,
        "playing": playing,
        "finished": tables - playing,
        "can_call_last_deal": playing and in_play.filter(last_deal_called=False).exists(),
        "mine": mine,
        "round_rows": [row for row in rows if mine is None or row.code != mine.code],
        "has_more_tables": tables > len(shown),
        "coming": [person for person in people.values() if person.id in coming],
        "is_coming": me.pk in coming,
        "winners": listed(winners) if winners else "",
        "winner_count": len(winners),
        "night_lines": lines if all_lines else top_and_mine(lines, me),
        "night_line_count": len(lines),
    }


def top_and_mine(lines: Sequence[standings.Line], me: Member) -> list[standings.Line]:
    return [line for n, line in enumerate(lines) if n < LINES_SHOWN or line.person.id == me.pk]


def _my_table(night: Night, me: Member) -> MyTable | None:
    listing = table_in_play_for(me)
    if listing is None or listing.night_id != night.pk:
        return None
    table = get_table(listing.match.code).as_read()
    player = table.player_for(me.user_id)
    if player is None:
        return None
    return MyTable(table.code, listing.number, _standing(table, player), table.on_turn == player)


def _standing(table: Table, me: Player) -> str:
    others = [each for each in table.players if each.side != me.side]
    if not table.outcomes:
        partners = [
            marked_name(each) for each in table.players if each.side == me.side and each != me
        ]
        names = {"others": listed(map(marked_name, others))}
        if partners:
            return _("You and %(partner)s play %(others)s.") % (
                names | {"partner": listed(partners)}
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
    rivals = listed(marked_name(each) for each in others if each.side == rival.side)
    return format_html(sentence, rival=rivals, mine=mine, theirs=theirs)
