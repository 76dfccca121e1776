"""What every game's moves and notation have in common."""

from collections.abc import Callable
from typing import ParamSpec, Protocol

from games.engine.cards import JOKER, Card, joker_as, read_card
from games.engine.words import Words, say

P = ParamSpec("P")

UNDO = "undo"
LONGEST_MOVE = 4000  # In characters, in any game: seven packs, laid off card by card, fit.


class Move(Protocol):
    """A move is a hashable value of the game's own, and `str()` gives its notation."""

    @property
    def kind(self) -> str:
        """The notation's first word."""


class IllegalMove(Exception):
    """A move was refused. `words` gives the reason, and `str()` gives it in English."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


def refusal(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Words | None:
    """Runs a check, and returns the reason if it raises IllegalMove."""
    try:
        check(*args, **kwargs)
    except IllegalMove as illegal:
        return illegal.words
    return None


def is_undo(text: str) -> bool:
    return text.strip().lower() == UNDO


def split_move(text: str, *, longest: int = 200) -> list[str]:
    """Returns a move's words, in lower case. There is always a first, though it may be empty."""
    if len(text) > longest:
        raise IllegalMove(say("That is too long to be a move."))
    return text.lower().split() or [""]


def card_named(name: str) -> Card:
    card = read_card(name)
    if card is None:
        typed = f"{name.upper()!r:.20}"
        raise IllegalMove(say("%(typed)s is not a card. Cards look like 7H or TS.", typed=typed))
    return card


def laid_card_named(name: str) -> Card:
    """Returns a card, or a joker named for one."""
    joker, equals, card = name.partition("=")
    if not equals:
        return card_named(name)
    if card_named(joker) != JOKER or card_named(card) == JOKER:
        raise IllegalMove(say("Only a joker can stand for another card, as in JK=8H."))
    return joker_as(card_named(card))
