"""Hints during a deal, and the better moves that the review shows after it."""

from typing import Any, NamedTuple

from games.engine.board import Spot
from games.engine.cards import Card
from games.engine.offers import Aside
from games.engine.words import Words


class Hint(NamedTuple):
    move: str  # In notation.
    reason: Words  # The advice, and why.
    cards: tuple[Card, ...]  # The cards to select.
    spot: Spot  # The spot to point at, which offers the move once those cards are selected.
    aside: Aside = ()  # The groups to set aside first, replacing any that are.
    depth: int = 0  # The card of a spread pile to touch first.


class BetterMove(NamedTuple):
    """One move of a better line, and how a replay shows it before it is played."""

    move: str  # In notation.
    cards: tuple[Card, ...] = ()  # The cards of the hand that get the label.
    label: Words | None = None
    spot: Spot | None = None  # A pile or a meld to mark.

    def to_json(self) -> dict[str, Any]:
        label = self.label and self.label.to_json()
        return self._asdict() | {"cards": list(self.cards), "label": label}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "BetterMove":
        label = written["label"] and Words.from_json(written["label"])
        return cls(written["move"], tuple(written["cards"]), label, written["spot"])
