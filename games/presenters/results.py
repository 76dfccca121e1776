"""The end of a deal, and of a match. Only here, and in a replay, are all hands shown."""

from typing import Any

from games.models import Status
from games.presenters.fragments import fragment
from games.presenters.proofs import proof_of
from games.presenters.scores import Sheet, score_sheet
from games.presenters.terms import how_to_win
from games.rules.cards import by_rank
from games.rules.deal import IDLE_TURNS_TO_BLOCK, Deal, Event
from games.rules.scoring import card_value, places
from games.table import PlayedDeal, Player, Rematch


@fragment("table/deal_result.html", keep=256)
def deal_result(
    deal: PlayedDeal, sheet: Sheet, bots: tuple[bool, ...], left: tuple[int, ...], goes_on: bool
) -> dict[str, Any]:
    state, rules = deal.state, sheet.terms.rules
    outcome = sheet.outcomes[deal.number - 1]
    before, totals = sheet.totals_after(deal.number - 1), sheet.totals_after(deal.number)
    ranking = places(totals, rules, left)
    rows = []
    for seat in sorted(sheet.seats, key=ranking.__getitem__):
        cards = by_rank(state.hands[seat])
        values = [card_value(card, rules) for card in cards]
        rows.append(
            {
                "seat": seat,
                "name": sheet.name_of(seat),
                "place": ranking[seat],
                "is_bot": bots[seat],
                "went_out": seat == outcome.went_out,
                "cards": cards,
                "values": values,
                "held": sum(values),
                "points": outcome.points[seat],
                "was": before[seat],
                "total": totals[seat],
                "was_percent": sheet.percent(before[seat], totals),
                "percent": sheet.percent(totals[seat], totals),
            }
        )
    return {
        "number": deal.number,
        "winner": None if outcome.went_out is None else sheet.name_of(outcome.went_out),
        "rummy": outcome.rummy,
        "doubled": outcome.rummy and rules.rummy_doubles,
        "stock_ran_out": state.idle_turns < IDLE_TURNS_TO_BLOCK,
        "by_penalty": rules.scoring == "penalty",
        "ace": card_value("AS", rules),
        "target": sheet.terms.length.target,
        "how_to_win": how_to_win(sheet.terms),
        "last_turn": _last_turn(state),
        "rows": rows,
        "goes_on": goes_on,
        "proof": proof_of(deal, sheet.code, bots),
    }


def _last_turn(deal: Deal) -> list[Event]:
    start = max(n for n, event in enumerate(deal.log) if event.kind in ("draw", "take"))
    return list(deal.log[start + 1 :])


@fragment("table/match_result.html", keep=256)
def match_result(players: tuple[Player, ...], sheet: Sheet, counted: bool) -> dict[str, Any]:
    totals = sheet.totals_after(len(sheet.outcomes))
    standings = [
        {
            "player": player,
            "name": sheet.name_of(player.position),
            "total": totals[player.position],
            "change": (player.rating_after or 0) - (player.rating_before or 0),
        }
        for player in sorted(players, key=lambda player: player.place or 0)
    ]
    return {
        "headline": headline(players, sheet),
        "was_finished": players[0].place is not None,
        "deals": len(sheet.outcomes),
        "how_to_win": how_to_win(sheet.terms),
        "standings": standings,
        "counted": counted,
        "sheet": score_sheet(sheet),
    }


def headline(players: tuple[Player, ...], sheet: Sheet) -> str:
    winners = [seat for seat in sheet.seats if players[seat].place == 1]
    if not winners:
        return "This match was abandoned"
    total = sheet.totals_after(len(sheet.outcomes))[winners[0]]
    points = "1 point" if total == 1 else f"{total} points"
    verb = "won" if len(winners) == 1 else "tied"
    return f"{listed([sheet.name_of(seat) for seat in winners])} {verb} with {points}"


def listed(names: list[str]) -> str:
    """Each name is isolated, so that one written right to left cannot reorder the others."""
    *others, last = (name if name.isascii() else f"\u2068{name}\u2069" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


@fragment("table/next.html", keep=256)
def next_steps(
    code: str,
    me: Player | None,
    players: tuple[Player, ...],
    finished: int,
    dealer: int | None,
    rematch: Rematch | None,
) -> dict[str, Any]:
    """What can be done between deals. There is no dealer once the match is over."""
    awaited = [player.name for player in players if player.is_awaited and player != me]
    return {
        "code": code,
        "me": me,
        "finished": finished,
        "is_over": dealer is None,
        "rematch": rematch,
        "rematch_is": _rematch_for(me, rematch) if me and rematch else "",
        "awaited": listed(awaited) if awaited else "",
        "dealer": None if dealer is None else players[dealer],
    }


def _rematch_for(me: Player, rematch: Rematch) -> str:
    has_seat = me.user_id in rematch.user_ids
    if rematch.status == Status.WAITING:
        is_welcome = rematch.has_room and me.user_id not in rematch.removed_ids
        return "open" if has_seat or is_welcome else "shut"
    if rematch.status == Status.PLAYING:
        return "mine" if has_seat else "theirs"
    return "cancelled" if rematch.status == Status.CANCELLED else "over"
