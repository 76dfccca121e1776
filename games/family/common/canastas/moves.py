"""The moves, and their notation."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.moves import LONGEST_MOVE, card_named, split_move
from games.family.common.groups import Lay, read_groups, write_groups


class Move(NamedTuple):
    kind: Literal["draw", "take", "pass", "meld", "discard", "ask", "yes", "no"]
    lays: tuple[Lay, ...] = ()  # Their cards are from the hand. A discard has one, with its card.

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for lay in self.lays for card in lay.cards)

    def __str__(self) -> str:
        return f"{self.kind} {write_groups(self.lays)}".rstrip()


DRAW, PASS, ASK, YES, NO = Move("draw"), Move("pass"), Move("ask"), Move("yes"), Move("no")
TAKE = Move("take")  # A shorthand, for the one way to take the pile.


def discard(card: Card) -> Move:
    return Move("discard", (Lay((card,)),))


def read_move(text: str, one_word: Iterable[Move]) -> Move | None:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`.

    `one_word` lists the game's moves that name no card. Text that is like no move gives None.
    """
    match split_move(text, longest=LONGEST_MOVE):
        case [word] if word != "meld":
            return next((move for move in one_word if move.kind == word), None)
        case ["discard", name]:
            return discard(card_named(name))
        case ["meld", *rest]:
            return Move("meld", read_groups(rest, first_may_be_empty=False))
        case ["take", *rest]:
            return Move("take", read_groups(rest, first_may_be_empty=True))
    return None
