"""A finished deal, as one viewer is told it."""

from typing import NamedTuple

from games.engine.cards import Card, by_rank
from games.engine.results import Result
from games.engine.state import Outcome
from games.engine.words import SeatName, Words, say
from games.family.common.joker_melds import as_shown
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import BLOCKED, card_value, laid_value
from games.family.rum500.state import State

_HOW_SCORED = say("Everyone scores the cards that they laid, less the cards in their hand.")


class Valued(NamedTuple):
    card: Card
    points: int


class Account(NamedTuple):
    """One player's deal, card by card."""

    laid: tuple[tuple[Valued, ...], ...]  # Their cards in each meld that has any.
    held: tuple[Valued, ...]

    @property
    def laid_points(self) -> int:
        return sum(each.points for cards in self.laid for each in cards)

    @property
    def held_points(self) -> int:
        return sum(each.points for each in self.held)


def result(state: State, viewer: int | None) -> Result:
    outcome = state.outcome
    assert outcome is not None
    cause = (say("Nothing was laid for 60 turns."),) if outcome.ending == BLOCKED else ()
    return Result(
        headline=_headline(outcome, state.setup.number, viewer),
        explanation=(*cause, _HOW_SCORED),
        legend=_legend(state.rules),
        medal="",
        detail=tuple(_account(state, seat) for seat in range(len(state.hands))),
    )


def _account(state: State, seat: int) -> Account:
    laid = (
        tuple(
            Valued(card, credit.points)
            for card, credit in zip(as_shown(meld.cards), meld.credits, strict=True)
            if credit.seat == seat
        )
        for meld in state.melds
    )
    held = (Valued(card, card_value(card, state.rules)) for card in by_rank(state.hands[seat]))
    return Account(tuple(filter(None, laid)), tuple(held))


def _headline(outcome: Outcome, number: int, viewer: int | None) -> Words:
    if outcome.ending == BLOCKED:
        return say("Deal %(number)s was *blocked*", number=number)
    if outcome.winner is None:
        return say("The stock *ran out*")
    if outcome.winner == viewer:
        return say("You went *out*")
    return say("%(player)s went *out*", player=SeatName(outcome.winner))


def _legend(rules: HouseRules) -> Words:
    if rules.ace == "wrap":
        return say("Ace 15 · Court cards 10")
    return say(
        "Ace 15, or %(low)s if laid low · Court cards 10",
        low=laid_value(("AS",), ("AS", "2S", "3S"), rules),
    )
