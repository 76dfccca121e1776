"""The baseline: it lays all it can, and throws its dearest card that has no partner."""

from games.engine.cards import RANKS, Card
from games.engine.melds import is_set
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import card_value
from games.family.rummy.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if not view.has_drawn:
        return TAKE if _can_lay_top_discard(view) else DRAW
    if lays := _lays(view):
        # The card just taken goes first: it was taken to be laid, and may not be thrown.
        with_taken = [lay for lay in lays if view.took and view.picked in lay[1]]
        number, cards = max(with_taken or lays, key=lambda lay: len(lay[1]))
        return Move("layoff", cards[:1], number) if number else Move("meld", cards)
    return fallback(view)


def fallback(view: SeatView) -> Move:
    """It draws, and lays nothing."""
    if not view.has_drawn:
        return DRAW
    allowed = view.my_turn.possible_discards()
    loners = [card for card in allowed if not _has_partner(card, view.hand)]
    return Move("discard", (max(loners or allowed, key=lambda c: card_value(c, view.rules)),))


def _lays(view: SeatView) -> list[tuple[int, tuple[Card, ...]]]:
    """Each group that can go down, with the number of the meld it joins, or 0 for a new one."""
    # Runs before sets, because a card on a run makes room for another.
    layoffs = sorted(
        view.my_turn.possible_layoffs(), key=lambda lay: is_set(view.melds[lay[0] - 1].cards)
    )
    return [*((0, cards) for cards in view.my_turn.possible_melds()), *layoffs]


def _can_lay_top_discard(view: SeatView) -> bool:
    top = view.top_discard
    if top is None:
        return False
    taken = view._replace(hand=(*view.hand, top), picked=top, has_drawn=True, took=True)
    return any(top in cards for _, cards in _lays(taken))


def _has_partner(card: Card, hand: tuple[Card, ...]) -> bool:
    """Whether another card shares its rank, or is within two of it in its suit."""
    rank = RANKS.index(card[0])
    return any(
        other[0] == card[0] or (other[1] == card[1] and abs(RANKS.index(other[0]) - rank) <= 2)
        for other in hand
        if other != card
    )
