"""Renders the result of a deal or a match. Only here, and in a replay, are all hands shown."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scoring import is_forfeited, is_tie, places
from games.engine.state import MatchScore
from games.engine.words import Words
from games.models.player import Player
from games.models.stored_deal import StoredDeal
from games.models.table import Table
from games.presenters.fragments import fragment
from games.presenters.interruptions import takeback_counts
from games.presenters.scores import ScoreSheet, score_sheet, sheet_of
from games.presenters.shuffle_proofs import proof_of
from games.presenters.terms import how_to_win
from games.presenters.wording import join_names, with_bot_mark
from games.translation import in_thousands


def deal_result(
    table: Table, deal: StoredDeal, seat: int | None, *, with_proof: bool = True
) -> str:
    # Nothing says in which deal someone left, so an earlier one is placed by its totals alone.
    is_latest = deal.number == len(table.outcomes)
    left, goes_on = (table.leavers, table.is_playing) if is_latest else ((), True)
    return _deal_result(
        deal, sheet_of(table, seat), table.which_are_bots, left, goes_on, with_proof
    )


@fragment("table/deal_result.html", maxsize=256)
def _deal_result(
    deal: StoredDeal,
    sheet: ScoreSheet,
    bots: tuple[bool, ...],
    left: tuple[int, ...],
    goes_on: bool,
    with_proof: bool,
) -> dict[str, Any]:
    terms, outcome = sheet.terms, sheet.outcomes[deal.number - 1]
    before, totals = sheet.totals_after(deal.number - 1), sheet.totals_after(deal.number)
    sides = terms.game.rulebook.sides(len(totals))
    ranking = places(totals, lowest_wins=terms.lowest_wins, leavers=left, sides=sides)
    result = terms.game.display.result(deal.state, sheet.me)
    rows, seats = [], [each.seat for each in deal.takebacks]
    for seat in sorted(sheet.seats, key=ranking.__getitem__):
        name, was, total = sheet.name_of(seat), before[seat], totals[seat]
        leads = goes_on and ranking[seat] == 1 and len(set(totals)) > 1
        place = None if ranking[seat] == 1 and is_tie(ranking, sides) else ranking[seat]
        badge = result.badge[1] if result.badge and result.badge[0] == seat else None
        meter = sheet.percent(was, totals), sheet.percent(total, totals)
        rows.append(
            {
                "seat": seat,
                "name": with_bot_mark(name, bots[seat]),
                "won": seat == outcome.winner,
                "was": was,
                "total": total,
                # Most viewers' are the same, and only a template that shows them renders them.
                "player": partial(
                    _player, seat, name, place, leads, bots[seat], seat in left, badge
                ),
                "points": partial(_points, outcome.points[seat], was, total, meter),
            }
        )
    return {
        "result": result,
        "own_template": f"family/{terms.game.key}/result.html",
        "has_winner": outcome.winner is not None,
        "names": sheet.names,
        "target": terms.length.target,
        "how_to_win": how_to_win(terms),
        "rows": rows,
        "takebacks": takeback_counts(
            sheet.names, [seats.count(seat) for seat in range(len(bots))], bots
        ),
        "with_proof": with_proof,
        "proof": with_proof and proof_of(deal, sheet.code, terms, bots),
    }


@fragment("table/result/player.html", maxsize=256)
def _player(
    seat: int,
    name: str,
    place: int | None,
    leads: bool,
    is_bot: bool,
    has_left: bool,
    badge: Words | None,
) -> dict[str, Any]:
    """Someone who is tied for first has no `place`."""
    return {
        "seat": seat,
        "name": name,
        "place": place,
        "leads": leads,
        "is_bot": is_bot,
        "has_left": has_left,
        "badge": badge,
    }


@fragment("table/result/points.html", maxsize=256)
def _points(points: int, was: int, total: int, meter: tuple[int, int]) -> dict[str, Any]:
    return {"points": points, "was": was, "total": total, "meter": meter}


@fragment("table/match_result.html", maxsize=256)
def match_result(players: tuple[Player, ...], sheet: ScoreSheet, counted: bool) -> dict[str, Any]:
    totals = sheet.totals_after(len(sheet.outcomes))
    terms = sheet.terms
    settlement = terms.game.display.settlement(
        MatchScore(terms.length, totals, sheet.outcomes), terms.rules
    )
    return {
        "settlement": settlement,
        "settled": settlement and [(sheet.name_of(s), settlement.points[s]) for s in sheet.seats],
        "headline": headline(players, sheet),
        "mood": _mood(players, sheet),
        "who_left": who_left(players, sheet),
        "is_tie": _is_tie(players, sheet),
        "was_finished": players[0].place is not None,
        "deals": len(sheet.outcomes),
        "how_to_win": how_to_win(sheet.terms),
        "standings": _standings(players, sheet, totals),
        "counted": counted,
        "reviewed_at": sheet.code if sheet.me is not None and sheet.outcomes else "",
        "takebacks": takeback_counts(
            sheet.names, [p.takebacks for p in players], [bool(p.bot) for p in players]
        ),
        "sheet": score_sheet(sheet),
    }


def _mood(players: tuple[Player, ...], sheet: ScoreSheet) -> str:
    """Says how the end of the match greets its viewer. One that nobody won greets nobody."""
    me = None if sheet.me is None else players[sheet.me]
    if not any(player.place == 1 for player in players):
        return ""
    if me is None or me.left:
        return "watched"
    return "won" if me.place == 1 else "lost"


def _standings(
    players: tuple[Player, ...], sheet: ScoreSheet, totals: tuple[int, ...]
) -> list[dict[str, Any]]:
    """Returns a row for each side. A partner who left has a row of their own, with no score."""
    colours = {seat: n for n, side in enumerate(sheet.sides) if len(side) > 1 for seat in side}
    played_on = {player.side for player in players if not player.left}
    rows: dict[object, dict[str, Any]] = {}
    for player in sorted(players, key=lambda player: player.place or 0):
        seat = player.position
        row: dict[str, Any] = {
            "place": player.place,
            "tied": player.place == 1 and _is_tie(players, sheet),
            "total": None
            if player.left and player.place and player.side in played_on
            else totals[seat],
            "side": colours.get(seat),
        }
        change = (player.rating_after or 0) - (player.rating_before or 0)
        who = rows.setdefault((player.side, player.place), row).setdefault("who", [])
        who.append((player, sheet.name_of(seat), change))
    return list(rows.values())


def _is_tie(players: tuple[Player, ...], sheet: ScoreSheet) -> bool:
    return is_tie(
        [player.place or 0 for player in players], sheet.terms.game.rulebook.sides(len(players))
    )


def who_left(players: tuple[Player, ...], sheet: ScoreSheet) -> str:
    """Names those who were placed last for leaving, which the scores alone would not explain."""
    gone = [players[seat] for seat in sheet.seats if players[seat].left and players[seat].place]
    sentences = [
        _("The host removed you.") if player.removed else _("You left the match.")
        for player in gone
        if player.position == sheet.me
    ]
    others = [player for player in gone if player.position != sheet.me]
    if left := [player.name for player in others if not player.removed]:
        sentence = ngettext("%(names)s left the match.", "%(names)s left the match.", len(left))
        sentences.append(sentence % {"names": join_names(left)})
    if removed := [player.name for player in others if player.removed]:
        sentences.append(_("The host removed %(names)s.") % {"names": join_names(removed)})
    return " ".join(sentences)


def headline(players: tuple[Player, ...], sheet: ScoreSheet) -> str:
    winners = [seat for seat in sheet.seats if players[seat].place == 1]
    if players[0].place is None:
        return _("This match was abandoned")
    if not winners:
        return _("Everyone left before the end")
    total = sheet.totals_after(len(sheet.outcomes))[winners[0]]
    leavers = [player.position for player in players if player.left]
    others = [sheet.names[seat] for seat in winners if seat != sheet.me]
    is_mine = sheet.me in winners
    if is_forfeited(sheet.terms.game.rulebook.sides(len(players)), leavers):
        sentence = _won_by_forfeit(is_mine, len(others))
    elif _is_tie(players, sheet):
        sentence = _tied(is_mine, len(others), abs(total))
    else:
        sentence = _won(is_mine, len(others), abs(total))
    return sentence % {"names": join_names(others) if others else "", "total": in_thousands(total)}


def _won_by_forfeit(is_mine: bool, others: int) -> str:
    if not is_mine:
        return _("%(names)s won by forfeit")
    return _("You and %(names)s won by forfeit") if others else _("You won by forfeit")


def _won(is_mine: bool, others: int, points: int) -> str:
    if not is_mine:
        return ngettext(
            "%(names)s won with %(total)s point", "%(names)s won with %(total)s points", points
        )
    if not others:
        return ngettext("You won with %(total)s point", "You won with %(total)s points", points)
    return ngettext(
        "You and %(names)s won with %(total)s point",
        "You and %(names)s won with %(total)s points",
        points,
    )


def _tied(is_mine: bool, others: int, points: int) -> str:
    if not is_mine:
        return ngettext(
            "%(names)s tied with %(total)s point", "%(names)s tied with %(total)s points", points
        )
    if others == 1:
        return ngettext(
            "You and %(names)s tied with %(total)s point",
            "You and %(names)s tied with %(total)s points",
            points,
        )
    return ngettext(
        "You, %(names)s tied with %(total)s point",
        "You, %(names)s tied with %(total)s points",
        points,
    )
