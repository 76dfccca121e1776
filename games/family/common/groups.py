"""Several groups of cards in one move, as in `meld KS KH 2D / 9C on 3`."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import IllegalMove, card_named
from games.engine.words import say, say_count


class Lay(NamedTuple):
    """One group of a move."""

    cards: tuple[Card, ...]
    on: int | None = None  # A meld's number. Without one, it is a new meld.

    def __str__(self) -> str:
        return " ".join(self.cards if self.on is None else (*self.cards, "on", str(self.on)))


def read_groups(
    words: Iterable[str], named: Callable[[str], Card] = card_named, *, first_may_be_empty: bool
) -> tuple[Lay, ...]:
    """Reads the groups from a move's words, with `named` for each card, or raises IllegalMove."""
    lays = tuple(_group(group.split(), named) for group in " ".join(words).split("/"))
    if not all(lay.cards for lay in lays[first_may_be_empty:]):
        raise IllegalMove(say("Each group needs a card from your hand."))
    return lays


def write_groups(lays: Iterable[Lay]) -> str:
    return " / ".join(map(str, lays))


def without(hand: Sequence[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
    """Returns the hand less the cards, or raises IllegalMove if it lacks one."""
    kept = list(hand)
    for card in cards:
        if card not in hand:
            raise IllegalMove(say("You do not hold %(card)s.", card=card))
        if card not in kept:
            raise IllegalMove(
                say_count(
                    "You hold %(card)s only once.",
                    "You hold %(card)s only %(count)s times.",
                    count=hand.count(card),
                    card=card,
                )
            )
        kept.remove(card)
    return tuple(kept)


def _group(words: list[str], named: Callable[[str], Card]) -> Lay:
    if "on" not in words:
        return Lay(tuple(map(named, words)))
    if words.index("on") != len(words) - 2 or not re.fullmatch(r"[0-9]{1,9}", words[-1]):
        raise IllegalMove(say("Put one meld’s number after “on”, as in meld 9C on 3."))
    return Lay(tuple(map(named, words[:-2])), int(words[-1]))
