"""A finished deal, as one viewer is told it."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.results import Result
from games.engine.words import SeatName, Words, say, say_count
from games.family.conquian.cards import cards_in
from games.family.conquian.state import DRAWN, State, stake_at

_LEGEND = say("A deal is 1 point, and drawn deals carry over")


class Hand(NamedTuple):
    melds: tuple[tuple[Card, ...], ...]
    melded: int
    left: tuple[Card, ...]


class Detail(NamedTuple):
    hands: tuple[Hand, ...]  # By seat.
    carried: int  # The drawn deals whose points the winner took.
    points: int


def result(state: State, viewer: int | None) -> Result:
    hands = tuple(
        Hand(tuple(map(cards_in, layout.melds)), layout.size, cards_in(hand))
        for layout, hand in zip(state.layouts, state.hands, strict=True)
    )
    if state.outcome == DRAWN:
        return Result(say("The deal is *drawn*"), _drawn(state), _LEGEND, "0", Detail(hands, 0, 0))
    stake = stake_at(state.setup.standing)
    if viewer == state.turn:
        headline = say("You melded *eleven*!")
    else:
        headline = say("%(player)s melded *eleven*", player=SeatName(state.turn))
    explanation = [_last_card(state, viewer)]
    if stake > 1:
        explanation.append(
            say_count(
                "%(count)s drawn deal raised the stake to %(points)s.",
                "%(count)s drawn deals raised the stake to %(points)s.",
                count=stake - 1,
                points=stake,
            )
        )
    return Result(
        headline, tuple(explanation), _LEGEND, f"+{stake}", Detail(hands, stake - 1, stake)
    )


def _drawn(state: State) -> tuple[Words, ...]:
    why = say("The stock ran out before anyone melded eleven.")
    after = state.setup.standing.after(DRAWN)
    if after.is_final:
        return (why,)
    return why, say_count(
        "The next deal is worth %(count)s point.",
        "The next deal is worth %(count)s points.",
        count=stake_at(after),
    )


def _last_card(state: State, viewer: int | None) -> Words:
    (card,) = next(event.cards for event in reversed(state.log) if event.kind == "take")
    loser = SeatName(1 - state.turn)
    match state.source, viewer == loser.seat:
        case "passed", True:
            return say("The last card was %(card)s, which you passed.", card=card)
        case "passed", False:
            return say(
                "The last card was %(card)s, which %(player)s passed.", card=card, player=loser
            )
        case "discarded", True:
            return say("The last card was %(card)s, your discard.", card=card)
        case "discarded", False:
            return say(
                "The last card was %(card)s, which %(player)s discarded.", card=card, player=loser
            )
    return say("The last card was %(card)s, from the stock.", card=card)
