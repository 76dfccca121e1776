"""Reads the notation, which is Canasta's without the pass."""

from games.engine.moves import IllegalMove
from games.engine.words import say
from games.family.common.canastas.moves import ASK, DRAW, NO, TAKE, YES, Move, read_move


def parse_move(text: str) -> Move:
    if move := read_move(text, (DRAW, TAKE, ASK, YES, NO)):
        return move
    raise IllegalMove(
        say(
            "That is not a move. Moves look like: draw, take KS KH, take KS KH on 2, "
            "meld KS KH 2D / 9C on 3, discard 4S, ask, yes, no."
        )
    )
