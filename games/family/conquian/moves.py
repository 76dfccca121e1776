"""Conquian's moves, and their notation."""

from typing import Literal, NamedTuple

from games.engine.cards import Card, by_suit
from games.engine.moves import IllegalMove, card_named, split_move
from games.engine.words import say


class Move(NamedTuple):
    kind: Literal["use", "pass", "discard"]
    cards: tuple[Card, ...] = ()  # From the hand.

    def __str__(self) -> str:
        return " ".join((self.kind, *self.cards))


PASS = Move("pass")


def use(*cards: Card) -> Move:
    return Move("use", by_suit(cards))


def discard(card: Card) -> Move:
    return Move("discard", (card,))


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing and `7♥`."""
    match split_move(text):
        case ["pass"]:
            return PASS
        case ["use", *names]:
            return use(*map(card_named, names))
        case ["discard", name]:
            return discard(card_named(name))
    raise IllegalMove(say("That is not a move. Moves look like: use, use 5H 6H, pass, discard KS."))
