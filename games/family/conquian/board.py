"""One seat's table, and the moves in words."""

from games.engine.board import DISCARD, STOCK, Board, Button, Group, LaidMeld, Pile, PileNote
from games.engine.cards import Card
from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.family.conquian.cards import cards_in
from games.family.conquian.judge import uses, why_forced, winning_use
from games.family.conquian.offers import LABELS, gauge, meld_number
from games.family.conquian.seat_view import SeatView

_PASS = Button("pass", LABELS["pass"], "P")
_USE = Button("use", LABELS["use"], "U")
_DISCARD = Button("throw", LABELS["discard"], "X")
_STOCK, _OFFER, _DEAD = say("Stock"), say("On offer"), say("Dead cards")


def board(view: SeatView) -> Board:
    return Board(
        hand=() if view.seat is None else (Group(cards_in(view.hand)),),
        new=(),
        held=0,
        hand_sizes=view.hand_sizes,
        piles=(
            Pile(STOCK, _STOCK, view.stock_size, None, face_down=True, note=_stake(view)),
            Pile(DISCARD, _OFFER, view.offered.bit_count(), view.offer, note=_note(view)),
            Pile("dead", _DEAD, view.dead.bit_count(), None, face_down=True),
        ),
        melds=tuple(
            LaidMeld(
                meld_number(seat, index),
                seat,
                cards_in(meld),
                borrowed=cards_in(meld & layout.borrowed),
            )
            for seat, layout in enumerate(view.layouts)
            for index, meld in enumerate(layout.melds)
        ),
        has_meld_area=True,
        notices=(),
        prompt=_prompt(view) if view.on_turn else None,
        plain_prompt=_plain_prompt(view) if view.on_turn else None,
        buttons=(_PASS, _USE, _DISCARD),
        seat_gauges=tuple(map(gauge, view.layouts)),
    )


def describe_event(event: Event, viewer: int | None, new: tuple[Card, ...]) -> Words:
    player, cards = SeatName(event.seat), event.cards
    match event.kind, event.seat == viewer:
        case "bury", _:
            return say("%(card)s is dead", card=cards[0])
        case "turnup", True:
            return say("You turned up %(card)s", card=cards[0])
        case "turnup", False:
            return say("%(player)s turned up %(card)s", player=player, card=cards[0])
        case "take", True:
            return say("You used %(card)s", card=cards[0])
        case "take", False:
            return say("%(player)s used %(card)s", player=player, card=cards[0])
        case "meld", True:
            return say("You melded %(cards)s", cards=cards)
        case "meld", False:
            return say("%(player)s melded %(cards)s", player=player, cards=cards)
        case "discard", True:
            return say("You discarded %(card)s", card=cards[0])
        case "discard", False:
            return say("%(player)s discarded %(card)s", player=player, card=cards[0])
    assert event.declined
    if event.seat == viewer:
        return say("You passed %(card)s", card=event.declined)
    return say("%(player)s passed %(card)s", player=player, card=event.declined)


def _plain_prompt(view: SeatView) -> Words:
    if view.offer is None:
        return say("Select a card to discard.")
    if view.is_forced:
        return why_forced(view.offer)
    return say("Select cards to use with %(card)s, or pass.", card=view.offer)


def _prompt(view: SeatView) -> Words:
    if view.offer is None or view.is_forced:
        return _plain_prompt(view)
    if winning_use(view) and view.hand:
        return say("%(card)s makes eleven! Select all your cards.", card=view.offer)
    if not (legal := uses(view)):
        return say("You cannot use %(card)s, so pass.", card=view.offer)
    if not legal[0].cards:
        return say("%(card)s fits your melds. Use it, or pass.", card=view.offer)
    return _plain_prompt(view)


def _stake(view: SeatView) -> PileNote | None:
    if view.stake == 1:
        return None
    worth = say_count(
        "This deal is worth %(count)s point.",
        "This deal is worth %(count)s points.",
        count=view.stake,
    )
    return PileNote("blocked", say("Stake %(points)s", points=view.stake), worth)


def _note(view: SeatView) -> PileNote | None:
    """Returns a note of whose the offer is, where it came from, and where it goes next."""
    if view.is_over:
        return None
    player = SeatName(view.turn)
    if view.offer is None:
        if view.on_turn:
            return PileNote(
                "open",
                say("Your discard"),
                say("It will be offered to %(player)s.", player=SeatName(1 - view.turn)),
            )
        return PileNote("blocked", say("Used"), say("%(player)s must now discard.", player=player))
    if view.on_turn:
        return PileNote("open", say("On offer to you"), _for_me(view))
    return PileNote("blocked", say("On offer to %(player)s", player=player), _for_another(view))


def _for_me(view: SeatView) -> Words:
    other = SeatName(1 - view.turn)
    if view.is_forced:
        return say("It is forced on you: it fits your melds, so you cannot pass.")
    if view.source == "turned":
        return say("You turned it up. If you pass, it is offered to %(player)s.", player=other)
    if not view.stock_size:
        return say("The stock is empty. If you pass, the deal is drawn.")
    if view.source == "passed":
        return say("%(player)s passed it. If you pass too, it is dead.", player=other)
    return say("%(player)s discarded it. If you pass, it is dead.", player=other)


def _for_another(view: SeatView) -> Words:
    if view.is_forced:
        return say("It is forced: it fits their melds, so they cannot pass.")
    if view.source != "turned":
        if view.stock_size:
            return say("If they pass, it is dead.")
        return say("The stock is empty. If they pass, the deal is drawn.")
    if view.seat is None:
        other = SeatName(1 - view.turn)
        return say("They turned it up. If they pass, it is offered to %(player)s.", player=other)
    return say("They turned it up. If they pass, it is offered to you.")
