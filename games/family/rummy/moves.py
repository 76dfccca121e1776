"""Moves, and their notation."""

import re
from typing import Literal, NamedTuple

from games.engine.cards import PACK, Card
from games.engine.moves import IllegalMove, card_named, split_move
from games.engine.words import say

_NOT_A_MOVE = say(
    "That is not a move. Moves look like: draw, take, meld 7H 8H 9H, layoff 6H 1, discard KS."
)


class Move(NamedTuple):
    kind: Literal["draw", "take", "meld", "layoff", "discard"]
    cards: tuple[Card, ...] = ()
    meld: int = 0  # For a lay-off, counted from 1.

    def __str__(self) -> str:
        return " ".join([self.kind, *self.cards, *([str(self.meld)] if self.meld else [])])


DRAW, TAKE = Move("draw"), Move("take")


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    match split_move(text):
        case ["draw"]:
            return DRAW
        case ["take"]:
            return TAKE
        case ["meld", *names] if 0 < len(names) <= len(PACK):
            return Move("meld", tuple(map(card_named, names)))
        case ["layoff", name, number] if re.fullmatch(r"[1-9][0-9]{0,2}", number):
            return Move("layoff", (card_named(name),), int(number))
        case ["discard", name]:
            return Move("discard", (card_named(name),))
    raise IllegalMove(_NOT_A_MOVE)
