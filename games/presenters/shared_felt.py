"""Renders what lies in the middle of a shared felt: the spread pile, and everyone's melds."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.board import Board, LaidMeld
from games.presenters.fragments import fragment
from games.templatetags.batches import in_batches
from games.templatetags.cards import pile_card

# How many go in a region.
_CARDS, _MELDS = 4, 1


def middle(board: Board | None, names: tuple[str, ...], viewer: int | None) -> dict[str, str]:
    cards = list(map(pile_card, board.spread)) if board else []
    melds = credited_melds(board, names, viewer) if board else []
    return in_batches("spread", cards, _CARDS) | in_batches("laid", melds, _MELDS)


def credited_melds(
    board: Board, names: tuple[str, ...], viewer: int | None, chosen: tuple[str, ...] = ()
) -> list[SafeString]:
    """Renders the melds whose cards are to someone's credit. A replay marks the `chosen`."""
    you = _("You")
    return [
        _meld(
            meld,
            tuple(you if seat == viewer else names[seat] for seat in meld.credits),
            meld.spot in chosen,
        )
        for meld in board.melds
        if meld.credits
    ]


@fragment("table/credited_meld.html")
def _meld(laid: LaidMeld, names: tuple[str, ...], is_chosen: bool) -> dict[str, Any]:
    cards = zip(laid.credits, names, laid.cards, strict=True)
    stretches = [
        (seat, name, [card for *_, card in together])
        for (seat, name), together in groupby(cards, itemgetter(0, 1))
    ]
    return {"meld": laid, "stretches": stretches, "is_chosen": is_chosen}
