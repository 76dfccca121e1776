"""The log in words, and the moments that are called out: each book, and each foot picked up."""

from games.engine.board import meld_spot
from games.engine.cards import Cards
from games.engine.moments import Moment
from games.engine.scoring import seats_by_side
from games.engine.state import Event
from games.engine.words import SeatName, Words, say
from games.family.common.canastas import events
from games.family.hand_and_foot.seat_view import SeatView

IN_BRIEF = events.IN_BRIEF | {"foot": say("picked up the foot")}
_CALLS = {"clean": say("Clean book!"), "dirty": say("Dirty book!"), "wild": say("Wild book!")}
_IN_THE_FOOT = say("In the foot!")


def describe_event(event: Event, viewer: int | None, new: Cards) -> Words:
    if event.kind == "unreplaced":
        event = event._replace(kind="replace")
    if event.kind != "foot":
        return events.describe_event(event, viewer, new)
    if event.seat == viewer:
        return say("You picked up your foot")
    return say("%(player)s picked up their foot", player=SeatName(event.seat))


def moments(view: SeatView) -> list[Moment]:
    books = [
        Moment(str(meld.number), _CALLS[meld.finish], seats, meld.name, meld_spot(meld.number))
        for side, seats in zip(view.sides, seats_by_side(view.terms.sides), strict=True)
        for meld in side.melds
        if meld.is_book
    ]
    in_the_foot = filter(view.is_in_foot, range(len(view.foot_sizes)))
    return [*books, *(Moment(f"foot-{seat}", _IN_THE_FOOT, (seat,)) for seat in in_the_foot)]
