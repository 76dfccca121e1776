"""A table as one viewer sees it: HTML elements, by id. The page and the socket both use these."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

from games.engine.board import Board, Gauge, Pile
from games.played import PlayedDeal
from games.presenters import company, felt, lessons, results, sides, tray
from games.presenters.alerts import alerts_for
from games.presenters.fragments import fragment
from games.presenters.interval import next_steps
from games.presenters.marker import marker
from games.presenters.moves import move_list
from games.presenters.offers import likely_answers
from games.presenters.scores import score_sheet, sheet_of
from games.presenters.standing import standing
from games.table import Player, Table
from games.voice import names_for

Renderer: TypeAlias = Callable[[Table, Player | None], dict[str, str]]


def regions_for(table: Table, me: Player | None) -> dict[str, str]:
    """A region that is left out keeps what the page has: the last result stays to be read."""
    regions = _wrapped(_company(table, me))
    if table.last or table.is_over:
        seat = me.position if me else None
        regions["result"] = result_region(table, table.last, seat, with_standings=table.is_over)
    return regions | of_the_play(table, me)


def of_the_play(table: Table, me: Player | None) -> dict[str, str]:
    """All that a move can change, unless it ends the deal or changes a seat."""
    seat = me.position if me else None
    # Between deals the felt keeps the last one, so that its final move can be seen.
    shown = table.live or table.last
    view = shown.deal.view(None if me and me.blind else seat) if shown else None
    board = table.game.board(view) if shown else None
    inner = _buttons(table, board if table.live else None)
    inner["prompt"] = tray.prompt_for(table, me, board)
    if not table.is_waiting:
        inner |= _felt(table, me, shown, board)
    regions = _wrapped(inner)
    if table.live and board and board.hand:
        answers = likely_answers(table.game, view, table.names)
        undo = table.live.latest_together if table.live.state.turn == seat else 0
        regions["hand"] = tray.hand(board.hand, board.new, answers, undo, board.picking)
    else:
        regions["hand"] = tray.hand((), (), "{}", 0, "card")
    regions["table"] = marker(table, me, board)
    return regions


def of_the_wait(table: Table, me: Player | None) -> dict[str, str]:
    """All that changes when someone is ready for the next deal, and others are not yet."""
    board = table.last.deal.board(None) if table.last else None
    inner = {"next": next_steps(table, me), "prompt": tray.prompt_for(table, me, None)}
    return _wrapped(inner) | {"table": marker(table, me, board)}


def result_region(
    table: Table, deal: PlayedDeal | None, seat: int | None, *, with_standings: bool = False
) -> str:
    sheet = sheet_of(table, seat)
    html: str = results.match_result(table.players, sheet, table.counted) if with_standings else ""
    if deal and table.terms.lesson:
        html = lessons.learnt(table.game)
    if deal:
        html += results.deal_result(
            deal, sheet, table.which_are_bots, table.leavers, table.is_playing
        )
    if with_standings or deal is None:
        shows, title = "match", _("Finished")
    else:
        shows, title = str(deal.number), _("Result of deal %(number)s") % {"number": deal.number}
    return f'<div id="result" data-shows="{shows}" data-title="{title}">{html}</div>'


def _wrapped(inner: dict[str, str]) -> dict[str, str]:
    return dict(zip(inner, map(_region, inner, inner.values()), strict=True))


@lru_cache(maxsize=4096)
def _region(name: str, html: str) -> str:
    """Kept, so that a consumer is given the same string again, with its hash already known."""
    return f'<div id="{name}">{html}</div>'


def _company(table: Table, me: Player | None) -> dict[str, str]:
    code, terms, players = table.code, table.terms, table.players
    inner = dict.fromkeys(("room", "next", "watching", "seal", "standing"), "") | {
        "terms": company.terms_list(terms),
        "people": company.people_for(table, me),
        "chat-lines": company.chat_for(table, me),
        "leaving": company.on_leaving(table, me),
    }
    if table.is_waiting:
        inner["room"] = company.room(code, terms, players, table.removed, table.host_id, me)
        return inner
    sheet = sheet_of(table, me.position if me else None)
    inner |= {"scores": score_sheet(sheet), "standing": standing(sheet)}
    dealer = None if table.is_over else table.dealer.position
    if not table.live:
        inner["next"] = next_steps(table, me)
    if table.seal and dealer is not None:
        inner["seal"] = felt.seal(table.seal, terms, dealer, table.which_are_bots)
    if me is None and table.is_playing:
        inner["watching"] = company.why_watching(code, len(players) == terms.size)
    return inner


def _buttons(table: Table, board: Board | None) -> dict[str, str]:
    if board is None or not board.hand:
        return dict.fromkeys(("buttons", "gauge", "keys"), "")
    shortcuts = (*[pile.shortcut for pile in board.piles if pile.shortcut], *board.buttons)
    return {
        "buttons": tray.buttons(board.buttons),
        "gauge": tray.gauge(board.buttons, board.gauge),
        "keys": tray.keys(shortcuts, board.has_meld_area, bool(table.game.undoable)),
    }


def _felt(
    table: Table, me: Player | None, shown: PlayedDeal | None, board: Board | None
) -> dict[str, str]:
    seat, on_turn = me.position if me else None, table.on_turn
    dealer = table.dealer if table.is_playing else None
    inner = {"piles": "", "moves": ""}
    by_side = table.sides if table.game.melds_by_side else ()
    for player in table.players:
        position = player.position
        slot = (position - (seat or 0)) % len(table.players)
        cards = board.hand_sizes[position] if board else None
        marks = player is dealer, player is on_turn, player is me
        if by_side:
            side = sides.slot_of(by_side[position], max(by_side) + 1, by_side[seat or 0])
            inner[f"plate-{slot}"] = felt.plate(player, cards, None, *marks, side, me is not None)
        else:
            inner[f"plate-{slot}"] = felt.plate(player, cards, table.totals[position], *marks)
            inner[f"melds-{slot}"] = _before(board, player, me, slot) if board else ""
    if shown and board:
        if by_side:
            bands = sides.bands(board.sides, table.names, seat)
            inner |= {f"band-{slot}": band for slot, band in bands.items()}
        inner["piles"] = "".join([_pile(pile, table.names) for pile in board.piles])
        inner["moves"] = move_list(shown, seat, table.names, board.new)
    inner["alerts"] = alerts_for(table, me, board.notices if board and table.live else ())
    return inner


def _pile(pile: Pile, names: tuple[str, ...]) -> str:
    return felt.pile(pile, names_for(names, pile.note.badge, pile.note.reason) if pile.note else ())


def _before(board: Board, player: Player, me: Player | None, slot: int) -> str:
    """A seat's gauge and melds or, where a game lays nothing during play, the backs of its hand."""
    seat = player.position
    if not board.has_meld_area:
        return "" if player is me else felt.backs(board.hand_sizes[seat])
    melds = "".join([felt.meld(meld) for meld in board.melds if meld.owner == seat])
    if not board.seat_gauges:
        return melds
    # The first seat has no plate on the felt, so its gauge says whose it is.
    name = "" if slot else _("You") if player is me else player.name
    return _seat_gauge(board.seat_gauges[seat], name, board.hand_sizes[seat]) + melds


@fragment("table/seat_gauge.html", keep=512)
def _seat_gauge(gauge: Gauge, name: str, cards: int) -> dict[str, Any]:
    return {"gauge": gauge, "pips": range(gauge.limit), "name": name, "cards": cards}
