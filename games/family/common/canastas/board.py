"""The parts of a seat's table that the games share: stacks, buttons, notices and prompts."""

from games.engine.board import Button, Gauge, Group
from games.engine.cards import Card, Cards
from games.engine.words import SeatName, Words, say, say_count
from games.family.common.canastas.cards import RANK_NAMES, WILDS, by_stack
from games.family.common.canastas.melds import CANASTA_SIZE, LaidMeld
from games.family.common.canastas.partners import STAYING_IN, partner_of
from games.family.common.canastas.seat_view import View

STOCK_LABEL, PILE_LABEL, RED_THREES_LABEL = say("Stock"), say("Pile"), say("Red threes")
LABELS = {
    "draw": say("Draw"),
    "take": say("Take the pile"),
    "pass": say("Pass"),
    "aside": say("Set aside"),
    "meld": say("Meld"),
    "throw": say("Discard"),
    "ask": say("Ask to go out"),
    "yes": say("Yes"),
    "no": say("No"),
}
_KEYS = dict(zip(LABELS, "DTPAMXGYN", strict=True))
_ON_THE_FELT = ("aside", "pass", "yes", "no")
_BUTTONS = {
    spot: Button(spot, LABELS[spot], key, apart=spot in _ON_THE_FELT, minor=spot == "ask")
    for spot, key in _KEYS.items()
}
_FIRST_MELD = say("First meld")


def first_tap(stack: list[Card]) -> Cards:
    return tuple(stack[-1:] if stack[0] in WILDS else stack)


def stacks(hand: Cards, names: dict[str, Words] = RANK_NAMES) -> tuple[Group, ...]:
    return tuple(
        Group(tuple(cards), names[rank], wild=cards[0] in WILDS, tap=first_tap(cards))
        for rank, cards in by_stack(hand).items()
    )


def first_meld_gauge(minimum: int, points: int = 0, selected: int = 0) -> Gauge:
    return Gauge(_FIRST_MELD, points, minimum, at_least=True, selected=selected)


def gauge(view: View) -> Gauge | None:
    minimum = 0 if view.seat is None else view.minimum_of(view.seat)
    return first_meld_gauge(minimum) if minimum else None


def buttons(view: View, *, may_pass: bool = False) -> tuple[Button, ...]:
    if view.seat is None:
        return ()
    spots = ["draw", "take", "meld", "throw"]
    if partner_of(view.terms.sides, view.seat) is not None:
        spots.append("ask")
    if view.minimum_of(view.seat):
        spots.append("aside")
    if may_pass:
        spots.append("pass")
    if view.on_turn and view.turn.phase == "answer":
        spots += ["yes", "no"]
    return tuple(_BUTTONS[spot] for spot in spots)


def size_label(meld: LaidMeld) -> Words:
    return say("%(size)s of %(full)s", size=len(meld.cards), full=CANASTA_SIZE)


def need(minimum: int, short: int) -> Words:
    """Says what a side needs next: its first meld, or so many more melds of seven."""
    if minimum:
        return say("Needs %(minimum)s to open", minimum=minimum)
    if short:
        return say_count("%(count)s more to go out", "%(count)s more to go out", count=short)
    return say("Can go out")


def asking_notices(view: View) -> tuple[Words, ...]:
    if view.turn.phase != "answer" or view.on_turn:
        return ()
    if view.seat == view.turn.player:
        return (say("You have asked to go out. Your partner is answering."),)
    return (say("%(player)s asks to go out.", player=SeatName(view.turn.player)),)


def prompt_after_drawing(view: View) -> Words:
    if view.turn.phase == "answer":
        return say("%(player)s asks: may I go out?", player=SeatName(view.turn.player))
    if len(view.hand) == 1:
        return say("Play your last card to go out.")
    if view.turn.answer == "yes":
        return say("Your partner says yes. Go out, or lose %(points)s.", points=STAYING_IN)
    if view.turn.answer == "no":
        return say("Your partner says no. Keep a card after your discard.")
    if view.minimum:
        return say_count(
            "Make a first meld of %(count)s, or discard.",
            "Make a first meld of %(count)s, or discard.",
            count=view.minimum,
        )
    return say("Select cards to meld, or one to discard.")
