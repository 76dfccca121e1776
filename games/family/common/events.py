"""The moves of a game of sets and runs, in words."""

from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.state import Event
from games.engine.words import SeatName, Value, Words, say


class Wording(NamedTuple):
    """A move as its player is told it, and as everyone else is."""

    mine: Words
    theirs: Words

    def of(self, event: Event, viewer: int | None, **values: Value) -> Words:
        if event.seat == viewer:
            return self.mine.filled(**values)
        return self.theirs.filled(player=SeatName(event.seat), **values)


_MOVES = {
    "draw": Wording(say("You drew from the stock"), say("%(player)s drew from the stock")),
    "take": Wording(
        say("You took %(cards)s from the discards"),
        say("%(player)s took %(cards)s from the discards"),
    ),
    "meld": Wording(say("You melded %(cards)s"), say("%(player)s melded %(cards)s")),
    "layoff": Wording(say("You laid off %(cards)s"), say("%(player)s laid off %(cards)s")),
    "swap": Wording(
        say("You swapped %(cards)s for a joker"),
        say("%(player)s swapped %(cards)s for a joker"),
    ),
    "discard": Wording(say("You discarded %(cards)s"), say("%(player)s discarded %(cards)s")),
}
_SEEN_DRAW = Wording(
    say("You drew %(cards)s from the stock"),
    say("%(player)s drew %(cards)s from the stock"),
)


def describe_move(event: Event, viewer: int | None, new: Cards) -> Words:
    if event.kind == "draw" and new:
        return _SEEN_DRAW.of(event, viewer, cards=new)
    return _MOVES[event.kind].of(event, viewer, cards=event.as_laid or event.cards)
