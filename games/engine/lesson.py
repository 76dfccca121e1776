"""A first lesson, as plain data: set cards for two seats, and all that both do with them."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.board import Spot
from games.engine.options import Choice
from games.engine.words import Words, say

LEARNER, TUTOR = 0, 1  # Their seats. The tutor deals.


class AsideStep(NamedTuple):
    """A step that sets a group aside. Only the browser knows when it is done."""

    cards: str
    spot: Spot
    words: Words


class Step(NamedTuple):
    """A move of the learner's. With its cards selected, its spot offers it."""

    move: str  # In notation.
    cards: str
    spot: Spot
    words: Words  # What to do, and why. `%(cards)s` is filled in.
    aside: tuple[AsideStep, ...] = ()  # The groups to set aside first.
    depth: int = 0  # The card of a spread pile to touch first.


class TutorTurn(NamedTuple):
    """The tutor's moves between two of the learner's steps."""

    moves: tuple[str, ...]  # In notation, spelt out in full.
    words: Words  # Shown with the next step. `%(player)s` is filled in.


class Lesson(NamedTuple):
    hand: str
    tutors_hand: str
    stock: str  # From the first card turned up. The rest of the pack follows.
    script: tuple[Step | TutorTurn, ...]  # It runs to the end of the deal.
    learnt: tuple[Words, ...]
    rules: Mapping[str, Choice] | None = None  # The house rules that differ from their defaults.
    foot: str = ""  # In a game that deals feet.
    tutors_foot: str = ""


def draws_and_discards(card: str) -> TutorTurn:
    words = say("%(player)s drew, and discarded %(card)s.", card=card)
    return TutorTurn(("draw", f"discard {card}"), words)
