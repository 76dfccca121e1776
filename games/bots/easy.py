"""The baseline: it lays all it can, and throws its dearest card that has no partner."""

from games.rules.cards import RANKS, Card
from games.rules.moves import DRAW, TAKE, Move
from games.rules.scoring import card_value
from games.rules.seat_view import SeatView


def choose(view: SeatView) -> Move:
    if not view.has_drawn:
        return TAKE if _can_lay_top_discard(view) else DRAW
    lays = _lays(view)
    # The card just taken goes first: it was taken to be laid, and may not be thrown.
    with_taken = [move for move in lays if view.took and view.picked in move.cards]
    if lays:
        return max(with_taken or lays, key=lambda move: len(move.cards))
    allowed = view.possible_discards()
    loners = [card for card in allowed if not _has_partner(card, view.hand)]
    return Move("discard", (max(loners or allowed, key=lambda c: card_value(c, view.rules)),))


def _lays(view: SeatView) -> list[Move]:
    return [move for move in view.legal_moves() if move.kind != "discard"]


def _can_lay_top_discard(view: SeatView) -> bool:
    top = view.top_discard
    if top is None:
        return False
    taken = view._replace(hand=(*view.hand, top), picked=top, has_drawn=True, took=True)
    return any(top in move.cards for move in _lays(taken))


def _has_partner(card: Card, hand: tuple[Card, ...]) -> bool:
    """Whether another card shares its rank, or is within two of it in its suit."""
    rank = RANKS.index(card[0])
    return any(
        other[0] == card[0] or (other[1] == card[1] and abs(RANKS.index(other[0]) - rank) <= 2)
        for other in hand
        if other != card
    )
