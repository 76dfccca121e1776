"""Gin's moves, and their notation."""

from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.moves import IllegalMove, card_named, split_move
from games.engine.words import say


class Move(NamedTuple):
    kind: Literal["draw", "take", "pass", "discard", "knock"]
    cards: tuple[Card, ...] = ()  # The one card put down. A big gin has none.
    melds: tuple[tuple[Card, ...], ...] = ()  # Shown by a knock.

    def __str__(self) -> str:
        return " / ".join(" ".join(group) for group in ((self.kind, *self.cards), *self.melds))


DRAW, TAKE, PASS = Move("draw"), Move("take"), Move("pass")


def discard(card: Card) -> Move:
    return Move("discard", (card,))


def parse_move(text: str) -> Move:
    """Reads the notation, forgiving letter case, spacing, `10H` and `7♥`."""
    first, *groups = (part.split() for part in " ".join(split_move(text)).split("/"))
    match first, groups:
        case ["draw" | "take" | "pass" as word], []:
            return {"draw": DRAW, "take": TAKE, "pass": PASS}[word]
        case ["discard", name], []:
            return discard(card_named(name))
        case ["knock", *names], _:
            return _knock(names, groups)
    raise IllegalMove(
        say(
            "That is not a move. Moves look like: draw, take, pass, discard KS, "
            "knock KS / 7H 8H 9H / 2C 2D 2S."
        )
    )


def _knock(names: list[str], groups: list[list[str]]) -> Move:
    if len(names) > 1:
        raise IllegalMove(say("A knock puts down one card. Put a / before each meld."))
    if not all(groups):
        raise IllegalMove(say("Each / must be followed by a meld."))
    melds = tuple(tuple(map(card_named, group)) for group in groups)
    return Move("knock", tuple(map(card_named, names)), melds)
