"""The end of a deal, and of a match. Only here, and in a replay, are all hands shown."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scoring import places
from games.engine.state import Standing
from games.engine.words import Words
from games.played import PlayedDeal
from games.presenters.fragments import fragment
from games.presenters.proofs import proof_of
from games.presenters.scores import Sheet, score_sheet
from games.presenters.terms import how_to_win
from games.presenters.wording import listed
from games.table import Player
from games.voice import in_thousands


@fragment("table/deal_result.html", keep=256)
def deal_result(
    deal: PlayedDeal, sheet: Sheet, bots: tuple[bool, ...], left: tuple[int, ...], goes_on: bool
) -> dict[str, Any]:
    terms, outcome = sheet.terms, sheet.outcomes[deal.number - 1]
    before, totals = sheet.totals_after(deal.number - 1), sheet.totals_after(deal.number)
    sides = terms.game.sides(len(totals))
    ranking = places(totals, lowest_wins=terms.lowest_wins, leavers=left, sides=sides)
    result = terms.game.result(deal.state, sheet.me)
    rows = []
    for seat in sorted(sheet.seats, key=ranking.__getitem__):
        name, was, total = sheet.name_of(seat), before[seat], totals[seat]
        leads = goes_on and ranking[seat] == 1 and len(set(totals)) > 1
        badge = result.badge[1] if result.badge and result.badge[0] == seat else None
        meter = sheet.percent(was, totals), sheet.percent(total, totals)
        rows.append(
            {
                "seat": seat,
                "name": name,
                "won": seat == outcome.winner,
                "was": was,
                "total": total,
                # Most viewers' are the same, and only a template that shows them renders them.
                "player": partial(_player, seat, name, ranking[seat], leads, bots[seat], badge),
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
        "proof": proof_of(deal, sheet.code, terms, bots),
    }


@fragment("table/result/player.html", keep=256)
def _player(
    seat: int, name: str, place: int, leads: bool, is_bot: bool, badge: Words | None
) -> dict[str, Any]:
    return {
        "seat": seat,
        "name": name,
        "place": place,
        "leads": leads,
        "is_bot": is_bot,
        "badge": badge,
    }


@fragment("table/result/points.html", keep=256)
def _points(points: int, was: int, total: int, meter: tuple[int, int]) -> dict[str, Any]:
    return {"points": points, "was": was, "total": total, "meter": meter}


@fragment("table/match_result.html", keep=256)
def match_result(players: tuple[Player, ...], sheet: Sheet, counted: bool) -> dict[str, Any]:
    totals = sheet.totals_after(len(sheet.outcomes))
    terms = sheet.terms
    settlement = terms.game.settlement(Standing(terms.length, totals, sheet.outcomes), terms.rules)
    return {
        "settlement": settlement,
        "settled": settlement and [(sheet.name_of(s), settlement.points[s]) for s in sheet.seats],
        "headline": headline(players, sheet),
        "was_finished": players[0].place is not None,
        "deals": len(sheet.outcomes),
        "how_to_win": how_to_win(sheet.terms),
        "standings": _standings(players, sheet, totals),
        "counted": counted,
        "sheet": score_sheet(sheet),
    }


def _standings(
    players: tuple[Player, ...], sheet: Sheet, totals: tuple[int, ...]
) -> list[dict[str, Any]]:
    """A row for each side. A partner who left it has a row of their own."""
    colours = {seat: n for n, side in enumerate(sheet.sides) if len(side) > 1 for seat in side}
    rows: dict[object, dict[str, Any]] = {}
    for player in sorted(players, key=lambda player: player.place or 0):
        seat = player.position
        row = {"place": player.place, "total": totals[seat], "side": colours.get(seat)}
        change = (player.rating_after or 0) - (player.rating_before or 0)
        who = rows.setdefault((player.side, player.place), row).setdefault("who", [])
        who.append((player, sheet.name_of(seat), change))
    return list(rows.values())


def headline(players: tuple[Player, ...], sheet: Sheet) -> str:
    winners = [seat for seat in sheet.seats if players[seat].place == 1]
    if players[0].place is None:
        return _("This match was abandoned")
    if not winners:
        return _("Everyone left before the end")
    total = sheet.totals_after(len(sheet.outcomes))[winners[0]]
    if winners == [sheet.me]:
        sentence = ngettext("You won with %(total)s point", "You won with %(total)s points", total)
    elif len({players[seat].side for seat in winners}) == 1:
        sentence = ngettext(
            "%(names)s won with %(total)s point", "%(names)s won with %(total)s points", total
        )
    else:
        sentence = ngettext(
            "%(names)s tied with %(total)s point", "%(names)s tied with %(total)s points", total
        )
    return sentence % {"names": listed(map(sheet.name_of, winners)), "total": in_thousands(total)}
