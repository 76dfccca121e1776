"""The context for a night's page, as one member sees it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.models import Member
from clubs.presenters.schedule import how_it_repeats
from clubs.presenters.tables import link_to, marked_name, row_for
from clubs.scoring import leads
from clubs.selectors import standings
from clubs.selectors.listed_tables import ListedTable, of_match
from clubs.selectors.snapshots import NightSnapshot, RoundSeat
from games.presenters.terms import CLOCKS, house_rule_lines, how_to_win
from games.presenters.wording import join_names
from games.selectors.tables import get_table
from pads.presenters.sides import shown

# A large night is watched by many at once, so each sees the top of its lists until they ask.
NAMES_SHOWN = 30
LINES_SHOWN = 12


class MyTable(NamedTuple):
    code: str
    link: str
    number: int
    standing: str
    is_my_turn: bool
    awaits_first_deal: bool
    has_pad: bool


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
        "how_it_repeats": how_it_repeats(night),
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
        "amendment_count": snapshot.amendment_count,
        "night_line_count": len(lines),
    }


def top_and_mine(
    lines: Sequence[standings.StandingsLine], me: Member
) -> list[standings.StandingsLine]:
    return [line for n, line in enumerate(lines) if n < LINES_SHOWN or line.person.id == me.pk]


def _my_table(seating: RoundSeat, me: Member) -> MyTable | None:
    table, is_my_turn, is_new = seating.with_pad, False, False
    if table is None:
        match = get_table(seating.code)
        table, is_new = of_match(match), not (match.live or match.outcomes)
        is_my_turn = match.on_turn == match.player_for(me.user_id)
    seat = table.seat_of(me.user_id)
    if seat is None:
        return None
    standing, link = _standing(table, seat), link_to(table)
    return MyTable(table.code, link, seating.number, standing, is_my_turn, is_new, table.has_pad)


def _standing(table: ListedTable, me: int) -> str:
    sides = table.sides

    def names_at(seats: Iterable[int]) -> str:
        return join_names(marked_name(table.players[seat]) for seat in seats)

    others = [seat for seat, side in enumerate(sides) if side != sides[me]]
    if not table.deals_played:
        partners = [seat for seat, side in enumerate(sides) if side == sides[me] and seat != me]
        names = {"others": names_at(others)}
        if partners:
            return _("You and %(partner)s play %(others)s.") % (
                names | {"partner": names_at(partners)}
            )
        return _("You play %(others)s.") % names
    ahead = leads(table.totals, sides, lowest_wins=table.terms.lowest_wins)
    rival = max(others, key=ahead.__getitem__)
    if ahead[me] > 0:
        sentence = _("You lead {rival} by {mine} to {theirs}.")
    elif ahead[me] < 0:
        sentence = _("You trail {rival} by {mine} to {theirs}.")
    else:
        sentence = _("You are level with {rival} on {mine}.")
    mine, theirs = (format_html("<b>{}</b>", shown(table.totals[seat])) for seat in (me, rival))
    rivals = names_at(seat for seat in others if sides[seat] == sides[rival])
    return format_html(sentence, rival=rivals, mine=mine, theirs=theirs)
