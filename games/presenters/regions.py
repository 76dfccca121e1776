"""A table as one viewer sees it: HTML elements, by id. The page and the socket both use these."""

import time
from datetime import datetime

from django.conf import settings
from django.utils.html import escape

from games.presenters import company, felt, results, tray
from games.presenters.moves import move_list
from games.presenters.proofs import dealing_terms
from games.presenters.scores import score_sheet, sheet_of
from games.presenters.terms import short_length
from games.rules.seat_view import SeatView, view_of
from games.table import (
    DEAL_NOW_AFTER,
    HAND_OVER_AFTER,
    TIMEOUTS_TO_FORFEIT,
    PlayedDeal,
    Player,
    Table,
)


def regions_for(table: Table, me: Player | None) -> dict[str, str]:
    """A region that is left out keeps what the page has: the last result stays to be read."""
    seat = me.position if me else None
    view = table.view(None if me and me.blind else seat)
    plays = tray.plays_in(view, table.live.latest_together if table.live else 0)
    inner: dict[str, str] = {
        "room": "",
        "terms": company.terms_list(table.terms),
        "people": company.people_for(table, me),
        "leaving": company.on_leaving(table, me),
        "chat-lines": company.chat_for(table, me),
        "seal": _seal(table),
        "prompt": tray.prompt_for(table, me, view, plays),
        "next": "",
        "watching": "",
    }
    if me is None and table.is_playing:
        inner["watching"] = company.why_watching(table.code, len(table.players) == table.terms.size)
    if table.is_waiting:
        inner["room"] = company.room(
            table.code, table.terms, table.players, table.removed, table.host_id, me
        )
    else:
        inner |= _felt(table, me, view)
        inner["scores"] = score_sheet(sheet_of(table, seat))
    if not table.is_waiting and view is None:
        dealer = None if table.is_over else table.dealer.position
        inner["next"] = results.next_steps(
            table.code, me, table.players, len(table.outcomes), dealer, table.rematch
        )
    regions = {name: f'<div id="{name}">{html}</div>' for name, html in inner.items()}
    regions["hand"] = _hand(view, plays)
    if table.last or table.is_over:
        regions["result"] = result_region(table, table.last, seat, with_standings=table.is_over)
    regions["table"] = _marker(table, me, view)
    return regions


def result_region(
    table: Table, deal: PlayedDeal | None, seat: int | None, *, with_standings: bool = False
) -> str:
    sheet = sheet_of(table, seat)
    html: str = results.match_result(table.players, sheet, table.counted) if with_standings else ""
    if deal:
        html += results.deal_result(
            deal, sheet, table.which_are_bots, table.leavers, table.is_playing
        )
    if with_standings or deal is None:
        return f'<div id="result" data-shows="match" data-title="Finished">{html}</div>'
    title = f"Result of deal {deal.number}"
    return f'<div id="result" data-shows="{deal.number}" data-title="{title}">{html}</div>'


def _seal(table: Table) -> str:
    if not table.seal:
        return ""
    terms = dealing_terms(table.dealer.position, table.which_are_bots, table.terms.rules)
    return felt.seal(table.seal, terms)


def phase_of(table: Table, me: Player | None) -> str:
    if table.is_waiting:
        return "waiting"
    if not table.is_playing:
        return "finished"
    if table.live is None:
        return "between" if me and not me.ready else "watch"
    if me is None or table.on_turn != me or me.blind:
        return "watch"
    return "draw" if table.live.state.picked is None else "discard"


def _felt(table: Table, me: Player | None, live: SeatView | None) -> dict[str, str]:
    # Between deals the felt keeps the last one, so that its final move can be seen.
    shown = table.live or table.last
    seat = me.position if me else None
    view = live or (view_of(table.last.state, seat) if table.last else None)
    inner: dict[str, str] = {"piles": "", "moves": ""}
    dealer = table.dealer if table.is_playing else None
    for player in table.players:
        position = player.position
        slot = (position - (seat or 0)) % len(table.players)
        inner[f"plate-{slot}"] = felt.plate(
            player,
            view.hand_sizes[position] if view else None,
            table.totals[position],
            player is dealer,
            live is not None and live.turn == position,
            position == seat,
        )
        laid = enumerate(view.melds if view else (), 1)
        inner[f"melds-{slot}"] = felt.melds(tuple(m for m in laid if m[1].owner == position))
    if view and shown:
        inner["piles"] = felt.piles(view.stock_size, view.pile_size, view.top_discard)
        lines = move_list(view, shown.movers, table.players)
        inner["moves"] = f'<ol data-deal="{shown.number}">{lines}</ol>'
    on_turn = table.on_turn
    slow = me and on_turn and on_turn != me and not (on_turn.is_automatic or table.terms.clock)
    inner["alerts"] = felt.alerts(
        _absence(table, me) if me and table.is_playing else "",
        on_turn.name if slow and on_turn else "",
        felt.turns_before_block(live) if live else None,
    )
    return inner


def _absence(table: Table, me: Player) -> str:
    """Why a bot has played, or is playing, for me."""
    if me.blind or me.covered:
        return "blind" if me.blind else "covered"
    if table.terms.rated and me.timeouts == TIMEOUTS_TO_FORFEIT - 1:
        return "last chance"
    return "timed out" if me.timeouts else ""


def _hand(view: SeatView | None, plays: tray.Plays) -> str:
    return tray.hand(view.hand, view.picked, plays) if view else tray.hand((), None, plays)


def _marker(table: Table, me: Player | None, view: SeatView | None) -> str:
    """Never the same twice, so that it travels with every update."""
    terms, on_turn = table.terms, table.on_turn
    wait = HAND_OVER_AFTER if view else DEAL_NOW_AFTER
    flags = {
        "seated": me is not None,
        "reserved": me is not None and me.reserved,
        "live": view is not None,
        "chat": terms.chat and not (me and me.silenced),
        "hints": terms.hints,
    }
    if table.is_waiting:
        progress = "Waiting for players"
    elif table.is_between_deals and table.outcomes:
        progress = f"After deal {len(table.outcomes)}"
    else:
        progress = "Finished" if table.is_over else f"Deal {table.deal_number}"
    return (
        f'<div id="table" data-version="{table.version}" data-phase="{phase_of(table, me)}"'
        f' data-revision="{table.revision}" data-deal="{table.deal_number}"'
        f' data-seats="{len(table.players)}" data-me="{me.position if me else 0}"'
        f' data-turn="{on_turn.position if on_turn else ""}"'
        f' data-flags="{" ".join(flag for flag, holds in flags.items() if holds)}"'
        f' data-now="{round(time.time() * 1000)}" data-clock="{terms.clock}"'
        f' data-build="{settings.RUMMY_BUILD}" data-deadline="{_milliseconds(table.deadline)}"'
        f' data-patience="{_milliseconds(table.moved_at + wait)}">'
        f"<h1><bdi>{escape(table.title)}</bdi></h1>"
        f"<span>{progress}<small> · {short_length(terms.length)}</small></span></div>"
    )


def _milliseconds(moment: datetime | None) -> str:
    return "" if moment is None else str(round(moment.timestamp() * 1000))
