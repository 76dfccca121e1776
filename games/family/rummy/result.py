"""A finished deal, as one viewer is told it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import Card, by_rank
from games.engine.results import Result
from games.engine.state import Outcome
from games.engine.words import SeatName, Words, say
from games.family.rummy.moves import LAYING
from games.family.rummy.options import HouseRules
from games.family.rummy.score_sheet import DOUBLED
from games.family.rummy.scoring import RUMMY, card_value, is_doubled, lowest_wins
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK, State


class HandLeft(NamedTuple):
    cards: tuple[Card, ...]
    values: tuple[int, ...]
    held: int
    counted: int  # After any doubling.


class Detail(NamedTuple):
    hands: tuple[HandLeft, ...]  # By seat.
    rummy: bool
    doubled: bool
    by_penalty: bool
    last_laid: tuple[tuple[Card, ...], ...]  # This and the next are of the last turn.
    last_discard: tuple[Card, ...]


def result(state: State, viewer: int | None) -> Result:
    outcome, rules = state.outcome, state.rules
    assert outcome is not None
    doubled = is_doubled(outcome.ending, rules)
    last = [event for event in state.log if event.turn_number == state.turn_number]
    detail = Detail(
        hands=tuple(_hand_left(hand, rules, doubled) for hand in state.hands),
        rummy=outcome.ending == RUMMY,
        doubled=doubled,
        by_penalty=lowest_wins(rules),
        last_laid=tuple(event.cards for event in last if event.kind in LAYING),
        last_discard=last[-1].cards if last[-1].kind == "discard" else (),
    )
    return Result(
        headline=_headline(outcome, state.setup.number, viewer),
        explanation=_why_blocked(state)
        if outcome.winner is None
        else (_how_scored(state, detail),),
        legend=_legend(rules),
        medal=DOUBLED if doubled else "",
        detail=detail,
    )


def _legend(rules: HouseRules) -> Words:
    ace = card_value("AS", rules)
    if rules.jokers == "none":
        return say("Ace %(ace)s · Court cards 10", ace=ace)
    return say("Ace %(ace)s · Court cards 10 · Joker 20", ace=ace)


def _hand_left(hand: Sequence[Card], rules: HouseRules, doubled: bool) -> HandLeft:
    cards = by_rank(hand)
    values = tuple(card_value(card, rules) for card in cards)
    return HandLeft(cards, values, sum(values), sum(values) * (2 if doubled else 1))


def _headline(outcome: Outcome, number: int, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("Deal %(number)s was *blocked*", number=number)
    if outcome.winner == viewer:
        return say("You went *rummy!*") if outcome.ending == RUMMY else say("You went *out*")
    if outcome.ending == RUMMY:
        return say("%(player)s went *rummy!*", player=SeatName(outcome.winner))
    return say("%(player)s went *out*", player=SeatName(outcome.winner))


def _why_blocked(state: State) -> tuple[Words, Words]:
    stalled = state.idle_turns >= IDLE_TURNS_TO_BLOCK
    cause = say("Nothing was laid for 60 turns.") if stalled else say("The stock ran out.")
    if lowest_wins(state.rules):
        return cause, say("Everyone counts their own hand.")
    return cause, say("The lowest hand scores the differences.")


def _how_scored(state: State, detail: Detail) -> Words:
    number = state.setup.number
    if detail.doubled and detail.by_penalty:
        return say("A whole hand in one turn, so everyone’s penalty is doubled.")
    if detail.doubled:
        return say("A whole hand in one turn, so the score is doubled.")
    if detail.rummy:
        return say("A whole hand in one turn.")
    if detail.by_penalty:
        return say("The cards left in hand are the penalty for deal %(number)s.", number=number)
    return say(
        "The cards left in the other hands are the score for deal %(number)s.", number=number
    )
