"""Each seat's last turn in brief. It is read from the log, so everyone saw all that it names."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.state import Event
from games.engine.words import Words, say, say_count

# One of these begins a turn. An answer to a partner, or play after it, belongs to the turn before.
_BEGINNINGS = frozenset({"draw", "take", "pass"})
_NOBODYS_DOING = frozenset({"turnup", "turnover", "bury"})
_TOLD_APART = _BEGINNINGS | {"discard", "knock", "swap"}


class Step(NamedTuple):
    kind: str  # An event's kind, or "lay" for any that lays cards.
    words: Words  # Where there is little room, a sign takes the place of those between *asterisks*.


def last_turns(log: Sequence[Event], players: int) -> list[tuple[Event, ...]]:
    """Returns, by seat, the events of its latest turn, even if that is still going on."""
    turns: list[tuple[Event, ...]] = [()] * players
    begun: dict[int, int] = {}
    for event in reversed(log):
        seat, number = event.seat, event.turn_number
        if number == 0 or (len(begun) == players and number < min(begun.values())):
            break
        if begun.get(seat, number) == number:
            turns[seat] = (event, *turns[seat])
            if event.kind in _BEGINNINGS:
                begun[seat] = number
    return turns


def in_brief(turn: Sequence[Event], own_words: Mapping[str, Words]) -> list[Step]:
    """Returns a step for each kind of event in the turn. `own_words` is `Display.in_brief`."""
    named: dict[str, Cards] = {}
    sizes: dict[str, int] = {}
    for event in turn:
        kind = event.kind
        if kind not in _TOLD_APART and kind not in own_words:
            if kind in _NOBODYS_DOING or not event.cards:
                continue
            kind = "lay"
        named[kind] = named.get(kind, ()) + ((event.declined,) if event.declined else event.cards)
        sizes[kind] = event.size
    return [
        Step(kind, own_words.get(kind) or _words(kind, cards, sizes[kind]))
        for kind, cards in named.items()
    ]


def _words(kind: str, cards: Cards, size: int) -> Words:
    match kind:
        case "draw":
            return say("*drew*")
        case "take" if size > 1:
            return say("*took* %(card)s +%(more)s", card=cards[0], more=size - 1)
        case "take":
            return say("*took* %(cards)s", cards=cards)
        case "discard":
            return say("*threw* %(cards)s", cards=cards)
        case "knock":
            return say("knocked")
        case "swap":
            return say("*swapped* %(cards)s", cards=cards)
        case "pass":
            return say("*passed* %(cards)s", cards=cards) if cards else say("*passed*")
    if len(cards) == 1:
        return say("*laid* %(cards)s", cards=cards)
    return say_count("*laid* %(count)s *card*", "*laid* %(count)s *cards*", count=len(cards))
