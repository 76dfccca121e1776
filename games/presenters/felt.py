"""Renders the felt: the seats, melds and piles."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine.board import Board, Gauge, LaidMeld, Pile, PileNote
from games.engine.game import AnyGame
from games.engine.last_turns import in_brief, last_turns
from games.engine.state import Event
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms
from games.presenters import shared_felt, sides
from games.presenters.fragments import fragment
from games.presenters.shuffle_proofs import dealing_terms
from games.translation import as_html, cache_by_language, names_for


class Felt:
    """Renders each viewer's felt from their own board, reusing what matches the last viewer's."""

    def __init__(self, table: Table) -> None:
        self._table, self._names = table, table.names
        self._dealer = table.dealer if table.is_playing else None
        self._on_turn = table.on_turn
        shown = table.live or table.last
        turns = last_turns(shown.state.log if shown else (), len(table.players))
        self._turns = [_last_turn(table.game, turn) for turn in turns]
        self._drawn: tuple[object, ...] = ()
        self._piles = ""
        self._seats: list[tuple[str, str]] = []

    def seen_by(self, me: Player | None, board: Board | None) -> dict[str, str]:
        if self._table.game.display.melds_by_side:
            return self._by_sides(me, board)
        if self._table.game.display.shared_felt:
            return self._shared(me, board)
        drawn = (board.piles, board.melds, board.hand_sizes, board.seat_gauges) if board else ()
        if drawn != self._drawn or not self._seats:
            self._drawn, self._piles = drawn, self._piles_on(board)
            self._seats = [self._seat(player, board) for player in self._table.players]
        inner, first = {"piles": self._piles}, me.position if me else 0
        seats = self._seats[first:] + self._seats[:first]
        if me:
            plate = self._plate(me, board, is_me=True)
            seats[0] = plate, seats[0][1] if board and board.has_meld_area else ""
        for slot, (plate, before) in enumerate(seats):
            inner[f"plate-{slot}"], inner[f"melds-{slot}"] = plate, before
        if board and board.seat_gauges:
            self._add_gauges(inner, me, board)
        return inner

    def _seat(self, player: Player, board: Board | None) -> tuple[str, str]:
        """Renders a seat's plate, and its melds or, in a game that lays none, its hand's backs."""
        plate, seat = self._plate(player, board, is_me=False), player.position
        if board and not board.has_meld_area:
            return plate, _backs(board.hand_sizes[seat])
        melds = board.melds if board else ()
        return plate, "".join([_meld(meld) for meld in melds if meld.owner == seat])

    def _plate(self, player: Player, board: Board | None, *, is_me: bool) -> str:
        cards = board.hand_sizes[player.position] if board else None
        marks = player is self._dealer, player is self._on_turn, is_me
        seat = player.position
        total, turn = self._table.totals[seat], self._turns[seat]
        laid = (seat, board.laid_points[seat]) if board and board.laid_points else None
        return _plate(player, turn, cards, total, *marks, laid=laid)

    def _add_gauges(self, inner: dict[str, str], me: Player | None, board: Board) -> None:
        for seat, gauge in enumerate(board.seat_gauges):
            slot = (seat - (me.position if me else 0)) % len(self._names)
            # The first seat has no plate on the felt, so its gauge says whose it is.
            name = "" if slot else _("You") if me else self._names[seat]
            drawn = _seat_gauge(gauge, name, board.hand_sizes[seat])
            inner[f"melds-{slot}"] = drawn + inner[f"melds-{slot}"]

    def _by_sides(self, me: Player | None, board: Board | None) -> dict[str, str]:
        table, first = self._table, me.position if me else 0
        inner, side_of = {"piles": self._piles_on(board)}, table.sides
        feet = board.foot_sizes if board else ()
        for seat, player in enumerate(table.players):
            cards = board.hand_sizes[seat] if board else None
            marks = player is self._dealer, player is self._on_turn, player is me
            side = sides.slot_of(side_of[seat], max(side_of) + 1, side_of[first])
            slot = (seat - first) % len(side_of)
            # My own foot is among the piles.
            foot = feet[seat] if feet and player is not me else None
            inner[f"plate-{slot}"] = _plate(
                player, self._turns[seat], cards, None, *marks, side, me is not None, foot
            )
        viewer, bots = me.position if me else None, table.which_are_bots
        bands = sides.bands(board.sides, self._names, bots, viewer) if board else {}
        return inner | {f"band-{slot}": band for slot, band in bands.items()}

    def _shared(self, me: Player | None, board: Board | None) -> dict[str, str]:
        players, seat = self._table.players, me.position if me else None
        inner = shared_felt.middle(board, self._names, seat)
        for player in players:
            slot = (player.position - (seat or 0)) % len(players)
            inner[f"plate-{slot}"] = self._plate(player, board, is_me=player.position == seat)
        return inner | {"piles": self._piles_on(board)}

    def _piles_on(self, board: Board | None) -> str:
        drawn: list[str] = []
        for pile in [pile for pile in board.piles if pile.spread is None] if board else ():
            if note := pile.note:
                names = names_for(self._names, note.badge, note.reason)
                drawn += _pile(pile._replace(note=None)), _pile_note(note, names)
            else:
                drawn.append(_pile(pile))
        return "".join(drawn)


@cache_by_language(8192)
def _plate(
    player: Player,
    last_turn: str,
    cards: int | None,
    total: int | None,
    deals: bool,
    on_turn: bool,
    is_me: bool,
    side: int | None = None,
    is_seated: bool = False,
    foot: int | None = None,
    laid: tuple[int, int] | None = None,  # The seat, and the points that it has laid.
) -> str:
    """Where there are sides, a plate has its side's slot, and the total is on the band."""
    classes = "plate" + " on-turn" * on_turn + f" side-{side}" * (side is not None)
    counts = _counts(cards, total, side, is_seated and side == 0 and not is_me, foot, laid)
    return f'<div class="{classes}">{_name(player, deals, is_me)}{counts}{last_turn}</div>'


@cache_by_language(8192)
def _last_turn(game: AnyGame, turn: tuple[Event, ...]) -> str:
    steps = in_brief(turn, game.display.in_brief)
    told = " ".join([f'<span data-kind="{kind}">{as_html(words)}</span>' for kind, words in steps])
    return f'<p class="last-turn">{told}</p>'


@fragment("table/plate_name.html")
def _name(player: Player, deals: bool, is_me: bool) -> dict[str, Any]:
    return {"player": player, "deals": deals, "is_me": is_me}


@fragment("table/plate_counts.html")
def _counts(
    cards: int | None,
    total: int | None,
    side: int | None,
    is_partner: bool,
    foot: int | None,
    laid: tuple[int, int] | None,
) -> dict[str, Any]:
    return {
        "cards": cards,
        "total": total,
        "side": side,
        "is_partner": is_partner,
        "foot": foot,
        "laid": laid,
    }


@fragment("table/meld.html")
def _meld(laid: LaidMeld) -> dict[str, Any]:
    return {"meld": laid}


@fragment("table/backs.html")
def _backs(count: int) -> dict[str, Any]:
    return {"backs": range(count)}


@fragment("table/pile.html")
def _pile(shown: Pile) -> dict[str, Any]:
    return {"pile": shown}


@fragment("table/pile_note.html")
def _pile_note(note: PileNote, names: tuple[str, ...]) -> dict[str, Any]:
    return {"note": note, "names": names}


@fragment("table/seat_gauge.html", maxsize=512)
def _seat_gauge(gauge: Gauge, name: str, cards: int) -> dict[str, Any]:
    return {"gauge": gauge, "pips": range(gauge.limit), "name": name, "cards": cards}


@fragment("table/seal.html")
def seal(digest: str, terms: Terms, dealer: int, bots: tuple[bool, ...]) -> dict[str, Any]:
    return {"seal": digest, "terms": dealing_terms(terms, dealer, bots)}
