"""Moves, and their notation."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.moves import IllegalMove, card_named, laid_card_named, split_move
from games.engine.words import say

_NOT_A_MOVE = say(
    "That is not a move. Moves look like: draw, take, meld 7H 8H 9H, layoff 6H 1, discard KS."
)
LAYING = frozenset({"meld", "layoff", "swap"})
_MELD_NUMBER = re.compile(r"[1-9][0-9]{0,2}")


class Move(NamedTuple):
    kind: Literal["draw", "take", "meld", "layoff", "swap", "discard"]
    cards: tuple[Card, ...] = ()
    meld: int = 0  # For a lay-off or a swap, counted from 1.
    more: tuple[tuple[Card, ...], ...] = ()  # Further melds, laid in the same move.

    def __str__(self) -> str:
        first = " ".join([self.kind, *self.cards, *([str(self.meld)] if self.meld else [])])
        return " / ".join([first, *map(" ".join, self.more)])

    @property
    def groups(self) -> tuple[tuple[Card, ...], ...]:
        return (self.cards, *self.more)


DRAW, TAKE = Move("draw"), Move("take")


def meld_move(groups: Sequence[tuple[Card, ...]]) -> Move:
    return Move("meld", groups[0], more=tuple(groups[1:]))


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    match split_move(text):
        case ["draw"]:
            return DRAW
        case ["take"]:
            return TAKE
        case ["meld", *names] if names:
            return meld_move([_laid(group) for group in " ".join(names).split("/")])
        case ["layoff", *names, number] if names and _MELD_NUMBER.fullmatch(number):
            if len(cards := _laid(" ".join(names))) == 1:
                return Move("layoff", cards, int(number))
        case ["swap", name, number] if _MELD_NUMBER.fullmatch(number):
            return Move("swap", (card_named(name),), int(number))
        case ["discard", name]:
            return Move("discard", (card_named(name),))
    raise IllegalMove(_NOT_A_MOVE)


def _laid(group: str) -> tuple[Card, ...]:
    if not group.strip():
        raise IllegalMove(say("A slash goes between two melds, and neither may be empty."))
    return tuple(map(laid_card_named, re.sub(" ?= ?", "=", group).split()))
