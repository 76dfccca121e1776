"""The moves, and their notation."""

import re
from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.moves import LONGEST_MOVE, IllegalMove, card_named, split_move
from games.engine.words import say


class Lay(NamedTuple):
    """One group of a move."""

    cards: tuple[Card, ...]  # From the hand.
    on: int | None = None  # A meld's number. Without one, it is a new meld.

    def __str__(self) -> str:
        return " ".join(self.cards if self.on is None else (*self.cards, "on", str(self.on)))


class Move(NamedTuple):
    kind: Literal["draw", "take", "pass", "meld", "discard", "ask", "yes", "no"]
    lays: tuple[Lay, ...] = ()  # A discard has one, which holds its card.

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for lay in self.lays for card in lay.cards)

    def __str__(self) -> str:
        return f"{self.kind} {' / '.join(map(str, self.lays))}".rstrip()


DRAW, PASS, ASK, YES, NO = Move("draw"), Move("pass"), Move("ask"), Move("yes"), Move("no")
TAKE = Move("take")  # A shorthand, for the one way to take the pile.
_WORDS = {str(move): move for move in (DRAW, PASS, ASK, YES, NO, TAKE)}


def discard(card: Card) -> Move:
    return Move("discard", (Lay((card,)),))


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    match split_move(text, longest=LONGEST_MOVE):
        case [word] if word in _WORDS:
            return _WORDS[word]
        case ["discard", name]:
            return discard(card_named(name))
        case ["meld" | "take" as word, *rest]:
            lays = tuple(_lay(group.split()) for group in " ".join(rest).split("/"))
            if not all(lay.cards for lay in (lays[1:] if word == "take" else lays)):
                raise IllegalMove(say("Each group needs a card from your hand."))
            return Move("take" if word == "take" else "meld", lays)
    raise IllegalMove(
        say(
            "That is not a move. Moves look like: draw, take KS KH, take on 2, "
            "meld KS KH 2D / 9C on 3, discard 4S, ask, yes, no, pass."
        )
    )


def _lay(words: list[str]) -> Lay:
    if "on" not in words:
        return Lay(tuple(map(card_named, words)))
    if words.index("on") != len(words) - 2 or not re.fullmatch(r"[0-9]{1,9}", words[-1]):
        raise IllegalMove(say("Put one meld’s number after “on”, as in meld 9C on 3."))
    return Lay(tuple(map(card_named, words[:-2])), int(words[-1]))
