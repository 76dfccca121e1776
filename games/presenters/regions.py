"""Renders a table as regions: HTML elements, by id. The page and the socket both use them."""

from django.utils.translation import gettext as _

from games.models.player import Player
from games.models.stored_deal import StoredDeal
from games.models.table import Table
from games.presenters import chat, dialogs, felt, groups, lessons, results, tray, waiting_room
from games.presenters.alerts import alerts_for
from games.presenters.between_deals import next_steps
from games.presenters.interruptions import interruption_for
from games.presenters.moments import MomentList
from games.presenters.moves import MoveList
from games.presenters.offers import likely_answers
from games.presenters.score_bar import score_bar
from games.presenters.scores import score_sheet, sheet_of
from games.presenters.table_element import TableElement


class TableRenderer:
    """Renders a table in the active language. What its viewers share is worked out once.

    A region that is left out keeps what the page has: the last result stays to be read.
    """

    def __init__(self, table: Table) -> None:
        self.table, self._names = table, table.names
        # Between deals the felt keeps the last one, so that its final move can be seen.
        self._shown = table.live or table.last
        self._element = TableElement(table)
        self._felt = felt.Felt(table)
        self._moves = MoveList(self._shown, self._names) if self._shown else None
        self._moments = MomentList(table, self._shown) if self._shown else None

    def whole(self, me: Player | None) -> dict[str, str]:
        """Renders every region but a spectator's chat, which depends on when they came."""
        table, seat = self.table, me.position if me else None
        regions = _wrapped(_regions_outside_play(table, me))
        if table.last or table.is_over:
            regions["result"] = result_region(table, table.last, seat, with_standings=table.is_over)
        return regions | self.play(me)

    def play(self, me: Player | None) -> dict[str, str]:
        """Renders all that a move can change, unless it ends the deal or changes a seat."""
        table, live, seat = self.table, self.table.live, me.position if me else None
        view = self._shown.deal.view(None if me and me.blind else seat) if self._shown else None
        board = table.game.display.board(view) if self._shown else None
        inner = tray.controls(table.game, board if live else None)
        inner["prompt"] = tray.prompt_for(table, me, board)
        if not table.is_waiting:
            inner |= self._felt.seen_by(me, board)
            inner["moves"] = self._moves.seen_by(seat, board.new) if self._moves and board else ""
            inner["moments"] = self._moments.seen_by(me) if self._moments else ""
            inner["alerts"] = alerts_for(table, me, board.notices if board and live else ())
        inner["interruption"] = interruption_for(table, me)
        regions = _wrapped(inner)
        if live and board and board.hand:
            answers = likely_answers(table.game, view, self._names)
            undo = live.latest_together if live.state.turn == seat else 0
            regions["hand"] = tray.hand(board.hand, board.new, answers, undo, board.picking)
        else:
            regions["hand"] = tray.hand((), (), "{}", 0, "card")
        regions["table"] = self._element.seen_by(me, board)
        return regions

    def wait(self, me: Player | None) -> dict[str, str]:
        """Renders all that changes when someone is ready for the next deal, and others are not."""
        table = self.table
        board = table.game.board(table.last.deal, None) if table.last else None
        inner = {"next": next_steps(table, me), "prompt": tray.prompt_for(table, me, None)}
        return _wrapped(inner) | {"table": self._element.seen_by(me, board)}


def regions_for(table: Table, me: Player | None, arrival: int | None = None) -> dict[str, str]:
    """Renders every region for one viewer. A spectator's `arrival` is from `chat.arrival_at`."""
    regions = TableRenderer(table).whole(me)
    if me is None:
        regions |= _wrapped({"chat-lines": chat.for_spectator(table, arrival)})
    return regions


def result_region(
    table: Table, deal: StoredDeal | None, seat: int | None, *, with_standings: bool = False
) -> str:
    sheet = sheet_of(table, seat)
    html: str = results.match_result(table.players, sheet, table.counted) if with_standings else ""
    if with_standings:
        html += groups.together(table, seat)
    if deal and table.terms.lesson:
        html = lessons.learnt(table.game)
    if deal:
        html += results.deal_result(table, deal, seat)
    if with_standings or deal is None:
        shows, title = "match", _("Finished")
    else:
        shows, title = str(deal.number), _("Result of deal %(number)s") % {"number": deal.number}
    return f'<div id="result" data-shows="{shows}" data-title="{title}">{html}</div>'


def _wrapped(inner: dict[str, str]) -> dict[str, str]:
    return {name: f'<div id="{name}">{html}</div>' for name, html in inner.items()}


def _regions_outside_play(table: Table, me: Player | None) -> dict[str, str]:
    code, terms, players = table.code, table.terms, table.players
    inner = dict.fromkeys(("room", "next", "watching", "seal", "standing"), "") | {
        "terms": waiting_room.terms_list(terms),
        "people": dialogs.people_for(table, me),
        "bot-speed": dialogs.bot_speed_for(table, me),
        "leaving": dialogs.on_leaving(table, me),
    }
    if me:
        inner["chat-lines"] = chat.for_player(table, me)
    if table.is_waiting:
        inner["room"] = waiting_room.room(table, me)
        inner["seal"] = waiting_room.first_seal(table.seal) if table.seal else ""
        return inner
    sheet = sheet_of(table, me.position if me else None)
    inner |= {"scores": score_sheet(sheet), "standing": score_bar(sheet)}
    dealer = None if table.is_over else table.dealer.position
    if not table.live:
        inner["next"] = next_steps(table, me)
    if table.seal and dealer is not None:
        inner["seal"] = felt.seal(table.seal, terms, dealer, table.which_are_bots)
    if me is None and table.is_playing:
        inner["watching"] = waiting_room.why_watching(code, len(players) == terms.size)
    return inner
