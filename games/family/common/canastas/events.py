"""The log, in words."""

from games.engine.cards import Card
from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.events import Wording

_WORDINGS = {
    "draw": Wording(say("You drew from the stock"), say("%(player)s drew from the stock")),
    "drawn": Wording(say("You drew %(cards)s"), say("%(player)s drew %(cards)s")),
    "take": Wording(say("You took %(cards)s"), say("%(player)s took %(cards)s")),
    "meld": Wording(say("You melded %(cards)s"), say("%(player)s melded %(cards)s")),
    "discard": Wording(say("You discarded %(cards)s"), say("%(player)s discarded %(cards)s")),
    "replace": Wording(say("You laid out %(cards)s"), say("%(player)s laid out %(cards)s")),
    "lay_out": Wording(
        say("You laid out %(cards)s from the pile"),
        say("%(player)s laid out %(cards)s from the pile"),
    ),
    "turnup": Wording(say("You turned up %(cards)s"), say("%(player)s turned up %(cards)s")),
    "ask": Wording(say("You asked to go out"), say("%(player)s asked to go out")),
    "yes": Wording(say("You said yes"), say("%(player)s said yes")),
    "no": Wording(say("You said no"), say("%(player)s said no")),
    "stay": Wording(
        say("You stayed in, which costs %(points)s", points=STAYING_IN),
        say("%(player)s stayed in, which costs %(points)s", points=STAYING_IN),
    ),
    "pass": Wording(say("You passed"), say("%(player)s passed")),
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
    words = _WORDINGS[kind].of(event, viewer)
    return words.filled(cards=cards) if cards else words
