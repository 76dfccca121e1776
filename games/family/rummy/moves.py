"""Moves, and their notation."""

import re
from typing import Literal, NamedTuple, TypeAlias

from games.rules.cards import PACK, Card, read_card

Kind: TypeAlias = Literal["draw", "take", "meld", "layoff", "discard", "undo"]

_LONGEST_MOVE = 200


class IllegalMove(Exception):
    """Its text says why, in a player's words."""


class Move(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    meld: int = 0  # For a lay-off, counted from 1.

    def __str__(self) -> str:
        return " ".join([self.kind, *self.cards, *([str(self.meld)] if self.meld else [])])


DRAW, TAKE, UNDO = Move("draw"), Move("take"), Move("undo")


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    if len(text) > _LONGEST_MOVE:
        raise IllegalMove("That is too long to be a move.")
    word, *rest = text.lower().split() or [""]
    match word, rest:
        case "draw" | "take" | "undo", []:
            return {"draw": DRAW, "take": TAKE, "undo": UNDO}[word]
        case "meld", [_, *_] if len(rest) <= len(PACK):
            return Move("meld", tuple(_card(name) for name in rest))
        case "layoff", [name, number] if re.fullmatch(r"[1-9][0-9]{0,2}", number):
            return Move("layoff", (_card(name),), int(number))
        case "discard", [name]:
            return Move("discard", (_card(name),))
    raise IllegalMove(
        "That is not a move. Moves look like: draw, take, meld 7H 8H 9H, layoff 6H 1, discard KS."
    )


def _card(name: str) -> Card:
    card = read_card(name)
    if card is None:
        raise IllegalMove(f"{name.upper()!r:.20} is not a card. Cards look like 7H or TS.")
    return card
