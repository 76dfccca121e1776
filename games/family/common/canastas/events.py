"""The log, in words."""

from games.engine.cards import Card
from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.family.common.canastas.partners import STAYING_IN

# Each event has one wording for its player, and one for everyone else.
_TOLD = {
    "draw": (say("You drew from the stock"), say("%(player)s drew from the stock")),
    "drawn": (say("You drew %(cards)s"), say("%(player)s drew %(cards)s")),
    "take": (say("You took %(cards)s"), say("%(player)s took %(cards)s")),
    "meld": (say("You melded %(cards)s"), say("%(player)s melded %(cards)s")),
    "discard": (say("You discarded %(cards)s"), say("%(player)s discarded %(cards)s")),
    "replace": (say("You laid out %(cards)s"), say("%(player)s laid out %(cards)s")),
    "lay_out": (
        say("You laid out %(cards)s from the pile"),
        say("%(player)s laid out %(cards)s from the pile"),
    ),
    "turnup": (say("You turned up %(cards)s"), say("%(player)s turned up %(cards)s")),
    "ask": (say("You asked to go out"), say("%(player)s asked to go out")),
    "yes": (say("You said yes"), say("%(player)s said yes")),
    "no": (say("You said no"), say("%(player)s said no")),
    "stay": (
        say("You stayed in, which costs %(points)s", points=STAYING_IN),
        say("%(player)s stayed in, which costs %(points)s", points=STAYING_IN),
    ),
    "pass": (say("You passed"), say("%(player)s passed")),
}
IN_BRIEF = {"ask": say("asked to go out"), "yes": say("said yes"), "no": say("said no")}


def describe_event(event: Event, viewer: int | None, new: tuple[Card, ...]) -> Words:
    kind, cards, player = event.kind, event.cards, SeatName(event.seat)
    if kind == "take" and event.size > 1:
        if event.seat == viewer:
            return say_count(
                "You took the pile, %(count)s card, with %(cards)s on top",
                "You took the pile, %(count)s cards, with %(cards)s on top",
                count=event.size,
                cards=cards,
            )
        return say_count(
            "%(player)s took the pile, %(count)s card, with %(cards)s on top",
            "%(player)s took the pile, %(count)s cards, with %(cards)s on top",
            cards=cards,
            count=event.size,
            player=player,
        )
    if kind == "draw" and new and len(new) == event.size:
        kind, cards = "drawn", new
    mine, theirs = _TOLD[kind]
    words = mine if event.seat == viewer else theirs.filled(player=player)
    return words.filled(cards=cards) if cards else words
