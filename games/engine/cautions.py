"""Warnings about discards that look like slips, for games to share."""

from collections.abc import Callable, Iterable, Sequence

from games.engine.cards import Card
from games.engine.offers import Caution
from games.engine.words import say


def caution_if_avoidable(
    doubt: Callable[[Card], Caution | None], card: Card, discards: Iterable[Card]
) -> Caution | None:
    """Returns the warning about a discard, unless it has no better move and all get one."""
    caution = doubt(card)
    return caution if caution and (caution.better or not all(map(doubt, discards))) else None


def part_of_meld(card: Card, meld: Sequence[Card]) -> Caution:
    words = say("%(card)s is part of a meld in your hand: %(cards)s.", card=card, cards=tuple(meld))
    return Caution(words)
