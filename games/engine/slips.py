"""Discards that look like slips, which the table asks about first."""

from collections.abc import Callable, Iterable, Sequence

from games.engine.cards import Card
from games.engine.offers import Caution
from games.engine.words import say


def avoidable(
    doubt: Callable[[Card], Caution | None], card: Card, discards: Iterable[Card]
) -> Caution | None:
    """The doubt about a discard, unless it names no better move and every other is doubtful."""
    caution = doubt(card)
    return caution if caution and (caution.better or not all(map(doubt, discards))) else None


def part_of_meld(card: Card, meld: Sequence[Card]) -> Caution:
    words = say("%(card)s is part of a meld in your hand: %(cards)s.", card=card, cards=tuple(meld))
    return Caution(words)
