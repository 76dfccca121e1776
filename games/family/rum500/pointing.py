"""Turns a bot's move into a hint that the page can point at."""

from games.engine.advice import Hint
from games.engine.board import STOCK, meld_spot
from games.engine.words import Words
from games.family.common.buttons import MELD_BUTTON, THROW_BUTTON
from games.family.rum500.digging import PASS_BUTTON, from_hand, ways_offered
from games.family.rum500.moves import TAKE, Move, dig
from games.family.rum500.seat_view import SeatView

_SPOTS = {"draw": STOCK, "pass": PASS_BUTTON.spot, "discard": THROW_BUTTON}


def as_offered(view: SeatView, move: Move) -> Move:
    """Returns the move, or for a dig the one most like it that the page offers."""
    turn, depth = view.my_turn, move.depth
    if not depth:
        return move
    if depth == 1 and turn.may_take_freely:
        return TAKE
    (meant,) = move.lays
    lays = ways_offered(turn, depth, from_hand(turn, depth, meant))
    cards = set(meant.cards)
    return dig(depth, min(lays, key=lambda lay: (lay.on != meant.on, len(cards ^ set(lay.cards)))))


def hint_for(view: SeatView, move: Move, reason: Words) -> Hint:
    """The move has one group at most, and a dig comes from `as_offered`."""
    if move.kind == "take":
        cards = from_hand(view.my_turn, move.depth, *move.lays) if move.lays else ()
        return Hint(str(move), reason, cards, MELD_BUTTON, depth=move.depth or 1)
    if move.kind == "meld":
        number = move.lays[0].on
        return Hint(str(move), reason, move.cards, meld_spot(number) if number else MELD_BUTTON)
    return Hint(str(move), reason, move.cards, _SPOTS[move.kind])
