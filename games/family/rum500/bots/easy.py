"""The easy bot is greedy: it takes what it can use, lays all that it can, and goes out at once."""

from games.engine.cards import JOKER, RANKS, Card, Cards
from games.family.rum500.bots.melding import possible_depths, richest, way_out
from games.family.rum500.judge import Turn
from games.family.rum500.moves import DRAW, PASS, Move, dig, discard, meld
from games.family.rum500.scoring import card_value
from games.family.rum500.seat_view import SeatView
from games.family.rum500.ways import ways_to_dig


def choose(view: SeatView, seed: int) -> Move:
    turn = view.my_turn
    if turn.has_picked:
        return fallback(view)
    for depth in reversed(list(possible_depths(turn))):
        if ways := ways_to_dig(turn, depth):
            return dig(depth, ways[0])
    return fallback(view)


def fallback(view: SeatView) -> Move:
    """Plays as the easy bot does, but takes nothing from the pile."""
    turn = view.my_turn
    if not turn.has_picked:
        return DRAW if turn.stock_size else PASS
    if lays := way_out(turn) or richest(turn):
        return meld(*lays)
    return discard(min(turn.possible_discards(), key=lambda card: _use(card, turn)))


def _use(card: Card, turn: Turn) -> tuple[bool, bool, int]:
    """Ranks a card for keeping: jokers, then cards with a partner, then those that cost least."""
    return card == JOKER, _has_partner(card, turn.hand), -card_value(card, turn.rules)


def _has_partner(card: Card, hand: Cards) -> bool:
    return any(
        other[0] == card[0]
        or (other[1] == card[1] and abs(RANKS.index(other[0]) - RANKS.index(card[0])) in (1, 12))
        for other in hand
        if other not in (card, JOKER)
    )
