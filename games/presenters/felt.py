"""The seats, melds and piles."""

from typing import Any

from games.presenters.fragments import fragment
from games.rules.cards import Card
from games.rules.deal import IDLE_TURNS_TO_BLOCK
from games.rules.melds import Meld
from games.rules.seat_view import SeatView
from games.table import Player

_WARNING_TURNS = 10


@fragment("table/plate.html", keep=8192)
def plate(
    player: Player, cards: int | None, total: int, deals: bool, on_turn: bool, is_me: bool
) -> dict[str, Any]:
    return {
        "player": player,
        "cards": cards,
        "total": total,
        "deals": deals,
        "on_turn": on_turn,
        "is_me": is_me,
    }


@fragment("table/melds.html")
def melds(numbered: tuple[tuple[int, Meld], ...]) -> dict[str, Any]:
    return {"melds": numbered}


@fragment("table/piles.html")
def piles(stock_size: int, pile_size: int, top: Card | None) -> dict[str, Any]:
    return {"stock_size": stock_size, "pile_size": pile_size, "top": top}


@fragment("table/seal.html")
def seal(digest: str, terms: str) -> dict[str, Any]:
    return {"seal": digest, "terms": terms}


@fragment("table/alerts.html")
def alerts(absence: str, slow: str, turns_left: int | None) -> dict[str, Any]:
    return {"absence": absence, "slow": slow, "turns_left": turns_left}


def turns_before_block(view: SeatView) -> int | None:
    """How many turns are left, this one included, once that is worth a warning."""
    left = IDLE_TURNS_TO_BLOCK - view.idle_turns
    return left if left <= _WARNING_TURNS else None
