"""The seats, melds and piles."""

from typing import Any

from games.engine.board import LaidMeld, Pile
from games.engine.words import Words
from games.presenters.fragments import fragment
from games.presenters.proofs import dealing_terms
from games.table import Player, Terms


@fragment("table/plate.html", keep=8192)
def plate(
    player: Player,
    cards: int | None,
    total: int | None,
    deals: bool,
    on_turn: bool,
    is_me: bool,
    side: int | None = None,
    is_seated: bool = False,
) -> dict[str, Any]:
    """Where there are sides, a plate has its side's slot, and the total is on the band."""
    return {
        "side": side,
        "is_partner": is_seated and side == 0 and not is_me,
        "player": player,
        "cards": cards,
        "total": total,
        "deals": deals,
        "on_turn": on_turn,
        "is_me": is_me,
    }


@fragment("table/melds.html")
def melds(laid: tuple[LaidMeld, ...], backs: int = 0) -> dict[str, Any]:
    """Where a game lays nothing during play, the seat shows the backs of its hand."""
    return {"melds": laid, "backs": range(backs)}


@fragment("table/piles.html")
def piles(shown: tuple[Pile, ...]) -> dict[str, Any]:
    return {"piles": shown}


@fragment("table/seal.html")
def seal(digest: str, terms: Terms, dealer: int, bots: tuple[bool, ...]) -> dict[str, Any]:
    return {"seal": digest, "terms": dealing_terms(terms, dealer, bots)}


@fragment("table/alerts.html")
def alerts(
    absence: str, slow: str, notices: tuple[Words, ...], names: tuple[str, ...]
) -> dict[str, Any]:
    return {"absence": absence, "slow": slow, "notices": notices, "names": names}
