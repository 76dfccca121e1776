"""The seats, melds and piles."""

from typing import Any

from games.engine.board import LaidMeld, Pile
from games.presenters.fragments import fragment
from games.presenters.proofs import dealing_terms
from games.table import Player, Terms
from games.voice import kept_by_language


@kept_by_language(8192)
def plate(
    player: Player,
    cards: int | None,
    total: int | None,
    deals: bool,
    on_turn: bool,
    is_me: bool,
    side: int | None = None,
    is_seated: bool = False,
) -> str:
    """Where there are sides, a plate has its side's slot, and the total is on the band."""
    classes = "plate" + " on-turn" * on_turn + f" side-{side}" * (side is not None)
    counts = _counts(cards, total, side, is_seated and side == 0 and not is_me)
    return f'<div class="{classes}">{_name(player, deals, is_me)}{counts}</div>'


@fragment("table/plate_name.html")
def _name(player: Player, deals: bool, is_me: bool) -> dict[str, Any]:
    return {"player": player, "deals": deals, "is_me": is_me}


@fragment("table/plate_counts.html")
def _counts(
    cards: int | None, total: int | None, side: int | None, is_partner: bool
) -> dict[str, Any]:
    return {"cards": cards, "total": total, "side": side, "is_partner": is_partner}


@fragment("table/meld.html")
def meld(laid: LaidMeld) -> dict[str, Any]:
    return {"meld": laid}


@fragment("table/backs.html")
def backs(count: int) -> dict[str, Any]:
    return {"backs": range(count)}


@fragment("table/pile.html")
def pile(shown: Pile, names: tuple[str, ...] = ()) -> dict[str, Any]:
    return {"pile": shown, "names": names}


@fragment("table/seal.html")
def seal(digest: str, terms: Terms, dealer: int, bots: tuple[bool, ...]) -> dict[str, Any]:
    return {"seal": digest, "terms": dealing_terms(terms, dealer, bots)}
