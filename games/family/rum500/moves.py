"""The moves, and their notation."""

import re
from typing import Literal, NamedTuple

from games.engine.cards import Card, Cards, unnamed
from games.engine.moves import LONGEST_MOVE, IllegalMove, card_named, laid_card_named, split_move
from games.engine.words import say
from games.family.common.groups import Lay, read_groups, write_groups

_NOT_A_MOVE = say(
    "That is not a move. Moves look like: draw, take, take 4 / 7H 8H 9H, "
    "meld 7H 8H 9H / 6C on 2, discard KS, pass."
)
_NOT_A_DIG = say("To dig, give a number of cards and then one group, as in take 4 / 7H 8H 9H.")


class Move(NamedTuple):
    kind: Literal["draw", "take", "meld", "discard", "pass"]
    lays: tuple[Lay, ...] = ()  # A dig has one. So has a discard, which holds its card.
    depth: int = 0  # How many cards a dig takes.

    @property
    def cards(self) -> Cards:
        """The cards that leave the hand."""
        return tuple(unnamed(card) for lay in self.lays for card in lay.cards)

    def __str__(self) -> str:
        start = f"take {self.depth} /" if self.depth else self.kind
        return f"{start} {write_groups(self.lays)}".rstrip()


DRAW, TAKE, PASS = Move("draw"), Move("take"), Move("pass")
_WORDS = {str(move): move for move in (DRAW, TAKE, PASS)}


def dig(depth: int, lay: Lay) -> Move:
    return Move("take", (lay,), depth)


def meld(*lays: Lay) -> Move:
    return Move("meld", lays)


def discard(card: Card) -> Move:
    return Move("discard", (Lay((card,)),))


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    match split_move(text, longest=LONGEST_MOVE):
        case [word] if word in _WORDS:
            return _WORDS[word]
        case ["discard", name]:
            return discard(card_named(name))
        case ["meld", *words] if words:
            return meld(*_groups(" ".join(words)))
        case ["take", *words]:
            if not (found := re.fullmatch(r"([1-9][0-9]{0,8}) ?/([^/]+)", " ".join(words))):
                raise IllegalMove(_NOT_A_DIG)
            return dig(int(found[1]), *_groups(found[2]))
    raise IllegalMove(_NOT_A_MOVE)


def _groups(text: str) -> tuple[Lay, ...]:
    words = re.sub(" ?= ?", "=", text).split()
    return read_groups(words, laid_card_named, first_may_be_empty=False)
