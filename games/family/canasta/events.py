"""The log, in words."""

from games.engine.cards import Cards
from games.engine.state import Event
from games.engine.words import SeatName, Words, say
from games.family.common.canastas import events
from games.family.common.canastas.cards import WILDS


def describe_event(event: Event, viewer: int | None, new: Cards) -> Words:
    if event.kind != "discard" or event.cards[0] not in WILDS:
        return events.describe_event(event, viewer, new)
    if event.seat == viewer:
        return say("You discarded %(cards)s, so the pile is frozen", cards=event.cards)
    words = say("%(player)s discarded %(cards)s, so the pile is frozen", cards=event.cards)
    return words.filled(player=SeatName(event.seat))
